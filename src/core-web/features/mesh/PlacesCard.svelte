<script lang="ts">
  import Store from "@lucide/svelte/icons/store";
  import { MESH_STATES, type MeshOverview } from "#contract/core/mesh-admin.ts";
  import { admin, pagedResource } from "#core-web/platform/index.ts";
  import { Badge, Card, Empty, ListRow, Loaded, LoadMore, SearchBox, SelectField } from "#web/ui/index.ts";
  import { gistOf, STATES } from "./words.ts";

  let { mesh }: { mesh: MeshOverview } = $props();
  // The list changes only with the counts, or when Core has looked at Netbird.
  const version = $derived(JSON.stringify([mesh.venues, mesh.report?.at]));
  const options = [
    { value: "", label: "Any state" },
    ...MESH_STATES.map((value) => ({ value, label: STATES[value].label })),
  ];
  let [q, chosen] = $state(["", ""]);

  const places = pagedResource((cursor) => {
    void version;
    const state = MESH_STATES.find((each) => each === chosen);
    return admin.api.call("GET /admin/mesh/venues", {
      query: { q: q.slice(0, 80), state, cursor, limit: 25 },
    });
  });
</script>

<div class="filters">
  <SearchBox label="Find a venue" bind:value={q} />
  <SelectField label="State" name="state" isLabelHidden {options} bind:value={chosen} />
</div>
<Card title="Venues" isFlush>
  <Loaded from={places}>
    {#snippet children({ items, nextCursor })}
      {#each items as place (place.id)}
        {const { label, tone } = $derived(STATES[place.state])}
        <ListRow title={place.name} detail={gistOf(place)} href="/admin/venues/{place.id}">
          <Badge {tone}>{label}</Badge>
        </ListRow>
      {:else}
        <Empty
          icon={Store}
          title={q || chosen ? "No venue matches" : "No venues yet"}
          detail={q || chosen ? undefined : "One with a box of its own gets its place when it enrols."}
        />
      {/each}
      {#if nextCursor}<LoadMore onclick={places.loadMore} />{/if}
    {/snippet}
  </Loaded>
</Card>

<style>
  .filters {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 148px;
    align-items: end;
    gap: var(--s2);
  }
</style>
