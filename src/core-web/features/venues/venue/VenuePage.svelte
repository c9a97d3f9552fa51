<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash";
  import type { Snippet } from "svelte";
  import { goto } from "$app/navigation";
  import type { CoreVenueView } from "#contract/core/venues.ts";
  import { ActivityCard } from "#core-web/features/activity/index.ts";
  import { StaleNotice } from "#core-web/features/shell/index.ts";
  import { admin, formatAgo, formatNumber, refreshing, resource } from "#core-web/platform/index.ts";
  import { Button, ConfirmSheet, Loaded, Page, sheets, Stats, toast } from "#web/ui/index.ts";
  import { many } from "../states.ts";
  import ChecksCard from "./ChecksCard.svelte";
  import JournalCard from "./JournalCard.svelte";
  import KeysCard from "./KeysCard.svelte";
  import NightsCard from "./NightsCard.svelte";
  import RenameSheet from "./RenameSheet.svelte";
  import StateNotice from "./StateNotice.svelte";

  /** `cards` are other features', and come first. */
  let { id, cards }: { id: string; cards?: Snippet<[CoreVenueView]> } = $props();
  const loaded = refreshing(resource(() => admin.api.call("GET /admin/venues/{id}", { id })));

  function askToRemove({ name }: CoreVenueView): void {
    async function run(): Promise<void> {
      await admin.api.call("DELETE /admin/venues/{id}", { id });
      await goto("/admin/venues");
      toast.success(`Removed ${name}`);
    }
    sheets.open(ConfirmSheet, {
      title: `Remove ${name}?`,
      detail: "It never enrolled, so nothing is lost. Its code stops working.",
      action: { label: "Remove", tone: "danger", run },
    });
  }
</script>

<Page title={loaded.data?.name ?? "Venue"} back="/admin/venues">
  {#snippet actions()}
    {const venue = $derived(loaded.data)}
    {#if venue}
      <Button
        icon={Pencil}
        label="Rename"
        wideText="Rename"
        onclick={() => sheets.open(RenameSheet, { venue, onrenamed: loaded.reload })}
      />
      {#if venue.standing === "invited" && !venue.isHosted}
        <Button
          icon={Trash}
          tone="danger"
          label="Remove"
          wideText="Remove"
          onclick={() => askToRemove(venue)}
        />
      {/if}
    {/if}
  {/snippet}
  <StaleNotice of={loaded} />
  <Loaded from={loaded}>
    {#snippet children(venue)}
      {const { report, lastSeenAt, behind } = $derived(venue)}
      <StateNotice {venue} />
      {#if report && lastSeenAt}
        <Stats
          items={[
            { label: "Last heard", value: formatAgo(lastSeenAt) },
            { label: "Behind by", value: many(behind, "event") },
            { label: "Tournaments on", value: formatNumber(report.running) },
            { label: "Version", value: report.version },
          ]}
        />
      {/if}
      <div class="columns" style:--column="380px">
        <div class="stack">
          {@render cards?.(venue)}
          {#if report}<ChecksCard checks={report.checks} />{/if}
          <KeysCard {venue} onchanged={loaded.reload} />
        </div>
        <div class="stack">
          {#if report}<JournalCard {id} /><NightsCard {id} />{/if}
          <ActivityCard title="Activity" limit={5} venueId={id} />
        </div>
      </div>
      <p class="muted small">Its id is <span class="figure id">{id}</span></p>
    {/snippet}
  </Loaded>
</Page>

<style>
  .id {
    user-select: all;
  }
</style>
