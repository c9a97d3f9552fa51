<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Store from "@lucide/svelte/icons/store";
  import { goto } from "$app/navigation";
  import { page } from "$app/state";
  import { VENUE_STATES } from "#contract/core/venues.ts";
  import { StaleNotice } from "#core-web/features/shell/index.ts";
  import { admin, formatNumber, refreshing, resource } from "#core-web/platform/index.ts";
  import { Button, Card, Empty, Loaded, Page, SearchBox, SelectField, sheets } from "#web/ui/index.ts";
  import AddVenueSheet from "./AddVenueSheet.svelte";
  import { states } from "./states.ts";
  import VenueRow from "./VenueRow.svelte";

  const PAGE = 50;
  const options = [
    { value: "", label: "Any state" },
    ...VENUE_STATES.map((value) => ({ value, label: states[value].label })),
  ];

  // The address holds the search, so Back returns to the same list.
  let q = $state(page.url.searchParams.get("q") ?? "");
  const wanted = $derived(VENUE_STATES.find((each) => each === page.url.searchParams.get("state")));
  const skipped = $derived(Number(/^\d{1,9}$/.exec(page.url.searchParams.get("from") ?? "")?.[0] ?? 0));
  const searched = $derived(page.url.searchParams.get("q")?.slice(0, 80) ?? "");
  const venues = refreshing(
    resource(() =>
      admin.api.call("GET /admin/venues", {
        query: { q: searched, state: wanted, limit: PAGE, cursor: String(skipped) },
      }),
    ),
  );

  function show(changed: { state?: string; from?: number }): Promise<void> {
    const fields = Object.entries({ q, state: wanted, ...changed }).filter(([, value]) => value);
    const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
    return goto(`?${query.toString()}`, { replaceState: true, keepFocus: true });
  }

  function search(text: string): void {
    q = text;
    void show({});
  }
  const add = (): void => sheets.open(AddVenueSheet, { onadded: venues.reload });
</script>

<Page title="Venues">
  {#snippet actions()}<Button kind="primary" icon={Plus} onclick={add}>Add a venue</Button>{/snippet}
  <div class="filters">
    <SearchBox label="Find a venue" bind:value={() => q, search} />
    <SelectField
      label="State"
      name="state"
      isLabelHidden
      {options}
      bind:value={() => wanted ?? "", (state) => void show({ state })}
    />
  </div>
  <StaleNotice of={venues} />
  <Loaded from={venues}>
    {#snippet children({ items, nextCursor })}
      <Card isFlush>
        {#each items as venue (venue.id)}
          <VenueRow {venue} hasVersion />
        {:else}
          <Empty icon={Store} title={searched || wanted || skipped ? "No venue matches" : "No venues yet"} />
        {/each}
      </Card>
      {#if skipped > 0 || nextCursor}
        <div class="row">
          <Button disabled={skipped === 0} onclick={() => show({ from: Math.max(0, skipped - PAGE) })}>
            Previous
          </Button>
          <span class="grow muted small place">
            {#if items.length > 0}{formatNumber(skipped + 1)} to {formatNumber(skipped + items.length)}{/if}
          </span>
          <Button disabled={!nextCursor} onclick={() => show({ from: Number(nextCursor) })}>Next</Button>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Page>

<style>
  .filters {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 148px;
    align-items: end;
    gap: var(--s2);
  }
  .place {
    text-align: center;
  }
</style>
