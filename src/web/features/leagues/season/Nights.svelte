<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import type { SeasonView } from "#contract/leagues.ts";
  import { counted } from "#domain/words.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Badge, Button, Card, Empty, ListRow, Loaded, sheets } from "#web/ui/index.ts";
  import { followLeagues } from "../follow.svelte.ts";
  import { formatDay } from "../words.ts";
  import AddNightSheet from "./AddNightSheet.svelte";
  import Adjustments from "./Adjustments.svelte";
  import NightSheet from "./NightSheet.svelte";
  import { problemOf } from "./problems.ts";

  let { season }: { season: SeasonView } = $props();
  const id = $derived(season.id);
  const nights = followLeagues(() => api.all("GET /seasons/{id}/nights", { id }));
  const adjustments = followLeagues(() => api.all("GET /seasons/{id}/adjustments", { id }));
  const mayChange = $derived(can("floor") && !season.isArchived);
</script>

<div class="columns" style:--column="420px">
  <Card title="Nights" isFlush>
    {#snippet actions()}
      {#if mayChange}<Button kind="ghost" icon={Plus} onclick={() => sheets.open(AddNightSheet, { season })}>
          Add a night
        </Button>{/if}
    {/snippet}
    <Loaded from={nights}>
      {#snippet children(all)}
        {#each all.toReversed() as night (night.tournamentId)}
          <ListRow
            title={night.name}
            detail={[
              formatDay(night.date),
              night.winner && `${counted(night.players, "player")} · ${night.winner}`,
              problemOf(night),
            ]
              .filter(Boolean)
              .join(" · ")}
            href={mayChange ? undefined : `/tournaments/${night.tournamentId}`}
            opens
            onclick={() => sheets.open(NightSheet, { season, night })}
          >
            {#if night.weight !== 1}<Badge tone="info">× {night.weight}</Badge>{/if}
            {#if night.status === "blocked"}<Badge tone="danger">No points</Badge>{/if}
            {#if night.status === "waiting"}<Badge>To finish</Badge>{/if}
          </ListRow>
        {:else}
          <Empty title="No nights yet" />
        {/each}
      {/snippet}
    </Loaded>
  </Card>
  {#if adjustments.data?.length}<Card title="Adjustments" isFlush>
      <Adjustments {season} adjustments={adjustments.data} hasNames />
    </Card>{/if}
</div>
