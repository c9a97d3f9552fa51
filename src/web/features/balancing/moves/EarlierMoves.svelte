<script lang="ts">
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatTime, pagedResource } from "#web/platform/index.ts";
  import { Card, ListRow, Loaded, LoadMore } from "#web/ui/index.ts";
  import { inReadingOrder, titleOf } from "../words.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const history = pagedResource((cursor) => {
    void tournament.revision;
    return api.call("GET /tournaments/{id}/moves", { id: tournament.id, query: { limit: 20, cursor } });
  });
</script>

<Loaded from={history}>
  {#snippet children({ items, nextCursor })}
    {#each items.filter(({ moves }) => !moves.every(({ isPending }) => isPending)) as reseating (reseating.actionId)}
      <Card title="{titleOf(reseating)} · {formatTime(reseating.at, tournament.view.timeZone)}" isFlush>
        {#each inReadingOrder(reseating) as move (move.entryId)}
          <ListRow
            title={move.name}
            detail="{move.fromTableName}, seat {move.fromSeat} to {move.toTableName}, seat {move.toSeat}"
          />
        {/each}
      </Card>
    {:else}
      {#if !nextCursor}<p class="muted small">None yet.</p>{/if}
    {/each}
    {#if nextCursor}<LoadMore onclick={history.loadMore} />{/if}
  {/snippet}
</Loaded>
