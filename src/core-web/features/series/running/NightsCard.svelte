<script lang="ts">
  import type { OwnSeries, SeriesNightView } from "#contract/core/series.ts";
  import { pagedResource, person } from "#core-web/platform/index.ts";
  import { WHY_NOT_COUNTED } from "#domain/series/words.ts";
  import { counted } from "#domain/words.ts";
  import { Button, Card, Empty, ListRow, Loaded, LoadMore } from "#web/ui/index.ts";
  import { dayOf } from "../words.ts";

  let { series, onchange }: { series: OwnSeries; onchange: () => void } = $props();
  // It reads `series`, and so loads again with it.
  const nights = pagedResource((cursor) =>
    person.api.call("GET /leaderboards/{id}/nights", { id: series.id, query: { cursor, limit: 20 } }),
  );

  function detailOf({ venueName, date, players, status, problem }: SeriesNightView): string {
    const note = status === "counted" ? counted(players, "player") : WHY_NOT_COUNTED[status];
    return [venueName, dayOf(date), note, status === "formulaFails" && problem].filter(Boolean).join(" · ");
  }

  async function exclude({ venueId, tournamentId }: SeriesNightView, isExcluded: boolean): Promise<void> {
    const call = { id: series.id, venueId, tournamentId, body: { isExcluded } };
    await person.api.call("PUT /series/{id}/venues/{venueId}/nights/{tournamentId}", call);
    onchange();
  }
</script>

<Card title="Nights" isFlush>
  <Loaded from={nights}>
    {#snippet children({ items, nextCursor })}
      {#each items as night (`${night.venueId} ${night.tournamentId}`)}
        {const isExcluded = $derived(night.status === "excluded")}
        <ListRow title={night.name} detail={detailOf(night)}>
          <Button kind={isExcluded ? "plain" : "ghost"} onclick={() => exclude(night, !isExcluded)}>
            {isExcluded ? "Count it" : "Leave out"}<span class="unseen">
              : {night.name} at {night.venueName}
            </span>
          </Button>
        </ListRow>
      {:else}
        <Empty title="No nights yet" detail="A qualifier shows here once it has finished." />
      {/each}
      {#if nextCursor}<LoadMore onclick={nights.loadMore} />{/if}
    {/snippet}
  </Loaded>
</Card>
