<script lang="ts">
  import type { PublicWorking } from "#contract/spectators.ts";
  import { words } from "../words/index.ts";
  import { language } from "../words/language.svelte.ts";

  /** How one player's points in a season came about. */
  let { working }: { working: PublicWorking } = $props();
  const { nights, bestOf, formula, adjustments } = $derived(working);
  const digits = $derived(nights.every(({ points }) => Number.isInteger(points)) ? 0 : 2);
  const figure = (points: number): string =>
    points.toLocaleString(language.locale, { minimumFractionDigits: digits, maximumFractionDigits: 2 });
  const day = (date: string): string =>
    new Date(date).toLocaleDateString(language.locale, { day: "numeric", month: "short", timeZone: "UTC" });
</script>

<div class="nights note">
  {#if bestOf !== null}<p class="muted">{words.current.bestCount(bestOf)}</p>{/if}
  {#if formula !== null}<p class="muted">{formula}</p>{/if}
  {#if adjustments !== 0}<p class="row">
      <span class="grow">{words.current.adjustments}</span><span class="amount">{figure(adjustments)}</span>
    </p>{/if}
  {#each [...nights].reverse() as { name, date, place, players, points, isCounted }, index (index)}
    <p class="row">
      <span class="muted day">{day(date)}</span>
      <span class="grow truncate">{name}</span>
      <span class="muted tabular whole">{place}/{players}</span>
      <svelte:element this={isCounted ? "span" : "s"} class={["amount", { muted: !isCounted }]}>
        {figure(points)}
      </svelte:element>
    </p>
  {/each}
</div>

<style>
  .nights {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 0 14px var(--s3);
  }
  .day {
    min-width: 3.6em;
  }
  .day,
  .whole {
    white-space: nowrap;
  }
  .amount {
    min-width: 3.4em;
    text-align: right;
  }
</style>
