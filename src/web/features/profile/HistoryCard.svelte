<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { PlayedView } from "#contract/profiles.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import { formatDate, type PagedResource } from "#web/platform/index.ts";
  import { Card, Empty, ListRow, Loaded, LoadMore } from "#web/ui/index.ts";
  import { netTone, signedMoney } from "#web/ui/results/index.ts";

  let { history }: { history: PagedResource<PlayedView> } = $props();

  const detailOf = ({ at, entries, rebuys, addOns, knockouts }: PlayedView): string =>
    [
      formatDate(at),
      entries > 1 && counted(entries, "entry", "entries"),
      rebuys > 0 && counted(rebuys, "rebuy"),
      addOns > 0 && counted(addOns, "add-on"),
      knockouts > 0 && counted(knockouts, "knockout"),
    ]
      .filter(Boolean)
      .join(" · ");
</script>

<Card title="History" isFlush>
  <Loaded from={history}>
    {#snippet children({ items, nextCursor })}
      {#each items as played (played.tournamentId)}
        <ListRow title={played.name} detail={detailOf(played)} href="/tournaments/{played.tournamentId}">
          <span class="tabular outcome">
            <span class="row">
              {#if played.place === 1}<span class="toned row" data-tone="warning">
                  <Trophy size={14} />
                </span>{/if}
              {played.place === null ? "Unplaced" : `${ordinal(played.place)} of ${played.fieldSize}`}
            </span>
            <span class="small toned" data-tone={netTone(played.net)}>
              {signedMoney(played.net, played.currency)}
            </span>
          </span>
        </ListRow>
      {:else}
        <Empty
          icon={Trophy}
          title="No finished tournaments"
          detail="Results and statistics show here once their first one is over."
        />
      {/each}
      {#if nextCursor}<LoadMore isBusy={history.isLoading} onclick={history.loadMore} />{/if}
    {/snippet}
  </Loaded>
</Card>

<style>
  .outcome {
    display: grid;
    flex: none;
    justify-items: end;
  }
</style>
