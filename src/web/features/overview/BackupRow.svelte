<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import DatabaseBackup from "@lucide/svelte/icons/database-backup";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import { fromStore } from "svelte/store";
  import type { BackupView } from "#contract/backups.ts";
  import { followMoney } from "#web/features/drawers/index.ts";
  import { api, formatDateTime, live } from "#web/platform/index.ts";
  import { ListRow, Spinner } from "#web/ui/index.ts";

  /** Whether the box can be switched off. */
  const view = fromStore(live.view("backups"));
  const status = $derived(view.current);
  const isBusy = $derived(
    (status?.progress && status.progress.step !== "waiting") ||
      status?.places.some(({ progress }) => progress),
  );
  // Paying out and counting up come after the backup that the last bust starts.
  const latest = followMoney(() => api.call("GET /audit", { query: { limit: 1 } }));
  const changedMs = $derived(Date.parse(latest.data?.items[0]?.at ?? ""));
  // A backup's time is in whole seconds.
  const holdsAll = ({ at }: BackupView): boolean => changedMs < Date.parse(at) + 1000;
  const uncopied = $derived(status?.places.find(({ fault }) => fault));
</script>

{#if !status || !latest.data}
  <ListRow icon={DatabaseBackup} title="Backup" detail={latest.error?.message ?? "Loading…"} />
{:else if isBusy}
  <ListRow icon={DatabaseBackup} title="Backing up" detail="Leave the box on"><Spinner /></ListRow>
{:else if status.fault}
  <ListRow icon={CircleAlert} title="The backup failed" detail={status.fault} href="/backups" />
{:else if !status.lastGood || !holdsAll(status.lastGood)}
  <ListRow
    icon={DatabaseBackup}
    title="Back up now"
    detail="The last changes are in no backup yet"
    onclick={() => api.call("POST /backups")}
  />
{:else}
  <ListRow
    icon={uncopied ? CircleAlert : ShieldCheck}
    title="Backup verified"
    detail="{formatDateTime(status.lastGood.at)}{uncopied ? `, but not copied to ${uncopied.name}` : ''}"
    href="/backups"
  />
{/if}
