<script lang="ts">
  import Cloud from "@lucide/svelte/icons/cloud";
  import Folder from "@lucide/svelte/icons/folder";
  import HardDrive from "@lucide/svelte/icons/hard-drive";
  import Plus from "@lucide/svelte/icons/plus";
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import Usb from "@lucide/svelte/icons/usb";
  import { HOSTED_BACKUPS, type BackupStatus, type PlaceView } from "#contract/backups.ts";
  import { formatDateTime, venue } from "#web/platform/index.ts";
  import { Badge, Button, Card, ListRow, Notice, sheets } from "#web/ui/index.ts";
  import NewPlaceSheet from "./NewPlaceSheet.svelte";
  import PlaceSheet from "./PlaceSheet.svelte";
  import SettingsSheet from "./SettingsSheet.svelte";
  import { kept, ownPlace, whereIs } from "./words.ts";

  let { status }: { status: BackupStatus } = $props();
  const { isHosted } = venue.current;
  const add = (): void => sheets.open(NewPlaceSheet, { hasFolders: status.hasFolders });

  function detailOf({ fault, lastCopiedAt, target }: PlaceView): string {
    return fault ?? (lastCopiedAt ? `Copied and read back ${formatDateTime(lastCopiedAt)}` : whereIs(target));
  }
</script>

{#if isHosted}
  <Notice title="Moving to a box of your own?">
    Back up now, download that backup, and restore it on the box. The box then takes over the link to Core,
    and this hosted venue closes.
  </Notice>
{:else if venue.current.isSetUp && !status.places.some(({ isOffBox }) => isOffBox)}
  <Notice tone="warning" icon={TriangleAlert} title="Your backups are on the same disk as your data">
    If that disk fails or the box is stolen, both are gone. Add a USB stick or a cloud bucket.
    {#snippet actions()}<Button onclick={add}>Add a second place</Button>{/snippet}
  </Notice>
{/if}

<Card title="Places" isFlush>
  {#snippet actions()}
    <Button kind="ghost" icon={Plus} onclick={add}>Add place</Button>
  {/snippet}
  <ListRow
    icon={HardDrive}
    title={ownPlace()}
    detail="Keeps {isHosted ? `at most the latest ${HOSTED_BACKUPS}` : kept(status.settings.retention)}"
    opens
    onclick={() => sheets.open(SettingsSheet, { settings: status.settings })}
  />
  {#each status.places as place (place.id)}
    <ListRow
      icon={place.target.kind === "s3" ? Cloud : place.isOffBox ? Usb : Folder}
      title={place.name}
      detail={detailOf(place)}
      opens
      onclick={() => sheets.open(PlaceSheet, { place, target: place.target })}
    >
      {#if place.progress}
        <Badge tone="info">
          {place.progress.step === "copying" ? "Copying" : "Checking"}
          {place.progress.percent}%
        </Badge>
      {:else if place.fault}
        <Badge tone="danger">Failing</Badge>
      {:else if !place.isOffBox}
        <Badge tone="warning">Same disk</Badge>
      {/if}
    </ListRow>
  {/each}
</Card>
