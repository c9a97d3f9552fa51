<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import type { OwnSeries } from "#contract/core/series.ts";
  import { person, resource } from "#core-web/platform/index.ts";
  import { Badge, Empty, ListRow, Loaded, SearchBox, Sheet } from "#web/ui/index.ts";

  let { series, onchange }: { series: OwnSeries; onchange: () => void } = $props();
  let invitations = $state.raw(untrack(() => series.invitations));
  let search = $state("");
  const q = $derived(search.trim().slice(0, 80));
  const found = resource(async () =>
    q.length < 2 ? null : (await person.api.call("GET /series-venues", { query: { q } })).items,
  );

  async function invite(venueId: string): Promise<void> {
    ({ invitations } = await person.api.call("PUT /series/{id}/venues/{venueId}", {
      id: series.id,
      venueId,
    }));
    onchange();
  }
</script>

<Sheet title="Invite venues" isTall isFlush>
  {#snippet top()}<SearchBox label="Find a venue" isFirst bind:value={search} />{/snippet}
  <Loaded from={found}>
    {#snippet children(venues)}
      {#each venues ?? [] as { id, name } (id)}
        {#if invitations.some(({ venueId }) => venueId === id)}
          <ListRow title={name}><Badge tone="success">Invited</Badge></ListRow>
        {:else}<ListRow title={name} onclick={() => invite(id)}><Plus size={18} /></ListRow>{/if}
      {:else}
        <Empty
          title={venues ? "No venue has that name" : "Type a part of its name"}
          detail="Any venue that has joined this Core can be invited."
        />
      {/each}
    {/snippet}
  </Loaded>
</Sheet>
