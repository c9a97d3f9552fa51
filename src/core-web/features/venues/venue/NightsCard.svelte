<script lang="ts">
  import { admin, formatDate, formatMoney, pagedResource, refreshing } from "#core-web/platform/index.ts";
  import { Card, Empty, ListRow, Loaded, LoadMore } from "#web/ui/index.ts";
  import { many } from "../states.ts";

  let { id }: { id: string } = $props();
  const nights = refreshing(
    pagedResource((cursor) =>
      admin.api.call("GET /admin/venues/{id}/nights", { id, query: { limit: 10, cursor } }),
    ),
  );
</script>

<Card title="Nights" isFlush>
  <Loaded from={nights}>
    {#snippet children({ items, nextCursor })}
      {#each items as { tournamentId, name, at, fieldSize, isImported, prizes, currency } (tournamentId)}
        <ListRow
          title={name}
          detail="{formatDate(at)} · {many(fieldSize, 'player')}{isImported ? ' · imported' : ''}"
        >
          <span class="tabular">
            {formatMoney(prizes, currency)} <span class="muted small">in prizes</span>
          </span>
        </ListRow>
      {:else}
        <Empty title="No finished tournaments yet" />
      {/each}
      {#if nextCursor}<LoadMore onclick={nights.loadMore} />{/if}
    {/snippet}
  </Loaded>
</Card>
