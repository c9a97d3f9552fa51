<script lang="ts">
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Notice, Sheet, Skeleton, useCloseSheet } from "#web/ui/index.ts";
  import { untrack } from "svelte";
  import CorrectionPreview from "./CorrectionPreview.svelte";
  import { undo } from "./undo.ts";

  let { tournament, actionId, summary }: { tournament: OpenTournament; actionId: string; summary: string } =
    $props();
  const close = useCloseSheet();
  let isUndoing = $state(false);
  const preview = untrack(() => tournament).follow(() =>
    api.call("GET /tournaments/{id}/actions/{actionId}/undo-preview", { id: tournament.id, actionId }),
  );

  async function confirm(): Promise<void> {
    isUndoing = true;
    await undo(tournament, actionId).finally(() => (isUndoing = false));
    close();
  }
</script>

<Sheet title="Undo this?">
  <p class="muted">{summary}</p>
  {#if preview.error && !isUndoing}
    <Notice tone="warning" title={preview.error.message} />
  {:else if preview.data}
    <CorrectionPreview {tournament} preview={preview.data} />
  {:else}
    <Skeleton />
  {/if}
  {#snippet footer()}
    <Button isWide onclick={close}>Keep it</Button>
    <Button
      isWide
      kind="primary"
      icon={Undo2}
      disabled={!preview.data || (!isUndoing && preview.error !== undefined)}
      onclick={confirm}
    >
      Undo it
    </Button>
  {/snippet}
</Sheet>
