<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { PlayedSeries } from "#contract/core/series.ts";
  import { formatPoints, person } from "#core-web/platform/index.ts";
  import { leaderboardPath } from "#domain/series/words.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import { Button, Card, Notice } from "#web/ui/index.ts";
  import { whereAndWhen } from "./words.ts";

  let { series, onchange }: { series: PlayedSeries; onchange: () => void } = $props();
  const { id, standing, final, alias } = $derived(series);
  const isAhead = $derived(final?.state === "offered" || final?.state === "planned");

  async function decline(hasDeclined: boolean): Promise<void> {
    await person.api.call("PUT /me/series/{id}", { id, body: { hasDeclined } });
    onchange();
  }
</script>

<Card title={series.name}>
  <div class="row wrap">
    <p class="grow">
      <strong class="rank">{ordinal(standing.rank)}</strong> of {series.players}
      <span class="muted">
        · {formatPoints(standing.points)} points from {counted(standing.played, "night")}
      </span>
    </p>
    <Button href={leaderboardPath(id)}>Leaderboard</Button>
  </div>
  {#if final && isAhead && standing.seat}
    <Notice tone="success" icon={Trophy} title="As things stand, you have a seat in the final">
      {whereAndWhen(final)}.
      {#if alias}Your name is hidden, so ask at the desk for “{alias}”.{/if}
      {#snippet actions()}<Button onclick={() => decline(true)}>I cannot come</Button>{/snippet}
    </Notice>
  {:else if standing.hasDeclined && (isAhead || !final)}
    <Notice tone="neutral" title="Your seat in the final goes to the next in line">
      {#snippet actions()}<Button onclick={() => decline(false)}>I can come after all</Button>{/snippet}
    </Notice>
  {/if}
</Card>

<style>
  .rank {
    font-size: var(--text-xl);
  }
</style>
