<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Trash from "@lucide/svelte/icons/trash";
  import type { BackupView } from "#contract/backups.ts";
  import { saveFile } from "#web/features/exports/index.ts";
  import { api, downloading, formatBytes, formatDateTime } from "#web/platform/index.ts";
  import { Button, ConfirmSheet, Facts, Sheet, sheets, useCloseSheet } from "#web/ui/index.ts";
  import RestoreSheet from "./RestoreSheet.svelte";
  import { REASONS } from "./words.ts";
  import Working from "./Working.svelte";

  let { backup, placeId, canRestore }: { backup: BackupView; placeId?: string; canRestore: boolean } =
    $props();
  const close = useCloseSheet();
  const request = $derived({ name: backup.name, query: { placeId } });
  let received = $state<number>();

  async function download(): Promise<void> {
    const { name } = backup;
    received = 0;
    const file = downloading((bytes) => (received = bytes)).download("GET /backups/{name}", request);
    saveFile(await file.finally(() => (received = undefined)), name);
  }

  function restore(): void {
    sheets.open(RestoreSheet, { from: { name: backup.name, placeId }, canRestore });
    close();
  }

  function askToDelete(): void {
    sheets.open(ConfirmSheet, {
      title: "Delete this backup?",
      detail: "Copies of it in other places stay. This cannot be undone.",
      action: {
        label: "Delete",
        tone: "danger",
        run: () => api.call("DELETE /backups/{name}", { ...request, isSlow: true }).then(close),
      },
    });
  }
</script>

<Sheet title={formatDateTime(backup.at)}>
  <Facts
    rows={[
      backup.otherVenue !== null && { label: "Venue", value: backup.otherVenue },
      { label: "Made", value: REASONS[backup.reason] },
      { label: "Size", value: formatBytes(backup.bytes) },
      { label: "Check", value: backup.isVerified ? "Opened and replayed" : "Did not pass" },
    ]}
  />
  <p class="muted small">The file is not encrypted, and holds players' details and the venue's keys.</p>
  {#if received !== undefined}
    <Working label="Downloading" percent={Math.min(100, Math.round((100 * received) / backup.bytes))} />
  {/if}
  {#snippet footer()}
    <Button tone="danger" icon={Trash} label="Delete backup" onclick={askToDelete} />
    <Button isWide icon={Download} onclick={download}>Download</Button>
    <Button isWide icon={RotateCcw} onclick={restore}>Restore</Button>
  {/snippet}
</Sheet>
