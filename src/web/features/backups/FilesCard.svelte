<script lang="ts">
  import Archive from "@lucide/svelte/icons/archive";
  import Upload from "@lucide/svelte/icons/upload";
  import type { BackupStatus, BackupView } from "#contract/backups.ts";
  import { MAX_BACKUP_UPLOAD_BYTES } from "#contract/restores.ts";
  import { api, formatBytes, formatDateTime, resource, venue } from "#web/platform/index.ts";
  import {
    Badge,
    Button,
    Card,
    Empty,
    ListRow,
    Loaded,
    SelectField,
    sheets,
    Skeleton,
    toast,
  } from "#web/ui/index.ts";
  import BackupSheet from "./BackupSheet.svelte";
  import RestoreSheet from "./RestoreSheet.svelte";
  import { ownPlace, REASONS } from "./words.ts";

  let { status }: { status: BackupStatus } = $props();
  let picked = $state<string>();
  // A new box has no backups of its own, and the place was added for the old box's.
  const chosen = $derived(picked ?? (venue.current.isSetUp ? "" : status.places.at(-1)?.id));
  let input: HTMLInputElement;
  const options = $derived([
    { value: "", label: ownPlace() },
    ...status.places.map(({ id, name }) => ({ value: id, label: name })),
  ]);
  const placeId = $derived(status.places.find(({ id }) => id === chosen)?.id);
  const version = $derived(`${status.revision} ${status.lastGood?.name}`);
  const listing = resource(async () => {
    void version;
    const of = placeId;
    return api.all("GET /backups", { query: { placeId: of }, isSlow: true }).then(
      (backups) => ({ of, backups, fault: undefined }),
      (error: Error) => ({ of, backups: [] as BackupView[], fault: error.message }),
    );
  });

  export function chooseFile(): void {
    input.click();
  }

  function take(): void {
    const [file] = input.files ?? [];
    input.value = "";
    if (file && file.size > MAX_BACKUP_UPLOAD_BYTES)
      toast.error("The limit for a file is 8 GB. Restore this one from a stick.");
    else if (file) sheets.open(RestoreSheet, { from: file, canRestore: status.canRestore });
  }
</script>

<Card title="Kept backups" isFlush>
  {#snippet actions()}
    <Button kind="ghost" icon={Upload} onclick={chooseFile}>Restore a file</Button>
  {/snippet}
  {#if status.places.length > 0}
    <div class="choice">
      <SelectField
        label="Place"
        isLabelHidden
        {options}
        bind:value={() => placeId ?? "", (id) => (picked = id)}
      />
    </div>
  {/if}
  <Loaded from={listing}>
    {#snippet children({ of, backups, fault })}
      {#if of !== placeId}
        <Skeleton />
      {:else if fault}
        <Empty icon={Archive} title="Felt cannot look there" detail={fault}>
          <Button isBusy={listing.isLoading} onclick={listing.reload}>Try again</Button>
        </Empty>
      {:else}
        {#each backups as backup (backup.name)}
          <ListRow
            title={formatDateTime(backup.at)}
            detail={[backup.otherVenue, REASONS[backup.reason], formatBytes(backup.bytes)]
              .filter(Boolean)
              .join(" · ")}
            opens
            onclick={() => sheets.open(BackupSheet, { backup, placeId, canRestore: status.canRestore })}
          >
            {#if !backup.isVerified}
              <Badge tone="warning">Not verified</Badge>
            {:else if backup.otherVenue}
              <Badge tone="info">Other venue</Badge>
            {/if}
          </ListRow>
        {:else}
          <Empty
            icon={Archive}
            title="None here yet"
            detail="Moving to a new box? Add the old box's stick or bucket as a place, and its backups show here."
          />
        {/each}
      {/if}
    {/snippet}
  </Loaded>
</Card>
<input bind:this={input} type="file" hidden onchange={take} />

<style>
  .choice {
    padding: var(--s3) var(--s4);
    border-bottom: 1px solid var(--line);
  }
</style>
