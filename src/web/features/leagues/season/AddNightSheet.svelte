<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Plus from "@lucide/svelte/icons/plus";
  import type { SeasonView } from "#contract/leagues.ts";
  import { counted } from "#domain/words.ts";
  import { api, formatDate, pagedResource } from "#web/platform/index.ts";
  import { Empty, ListRow, Loaded, LoadMore, SearchBox, Sheet } from "#web/ui/index.ts";
  import { followLeagues } from "../follow.svelte.ts";

  let { season }: { season: SeasonView } = $props();
  let search = $state("");
  const nights = followLeagues(() => api.all("GET /seasons/{id}/nights", { id: season.id }));
  const list = pagedResource((cursor) =>
    api.call("GET /tournaments", { query: { q: search, cursor, limit: 50 } }),
  );
  const added = $derived(new Set(nights.data?.map(({ tournamentId }) => tournamentId)));
  const add = (tournamentId: string): Promise<unknown> =>
    api.call("PUT /seasons/{id}/nights/{tournamentId}", { id: season.id, tournamentId });
</script>

<Sheet title="Add nights to {season.name}" isTall isFlush>
  {#snippet top()}<SearchBox label="Find a tournament" bind:value={search} />{/snippet}
  <Loaded from={list}>
    {#snippet children({ items, nextCursor })}
      {#each items.filter(({ stage, phase }) => stage !== "cancelled" && (stage !== "imported" || phase === "completed")) as { id, name, createdAt, entries } (id)}
        <ListRow
          title={name}
          detail="{formatDate(createdAt)} · {counted(entries, 'entry', 'entries')}"
          onclick={added.has(id) ? undefined : () => add(id)}
        >
          {#if added.has(id)}<span
              class="toned row"
              data-tone="success"
              role="img"
              aria-label="In the season"
            >
              <Check size={18} />
            </span>{:else}<Plus size={18} />{/if}
        </ListRow>
      {:else}
        <Empty title="No tournament to add" />
      {/each}
      {#if nextCursor}<LoadMore isBusy={list.isLoading} onclick={list.loadMore} />{/if}
    {/snippet}
  </Loaded>
</Sheet>
