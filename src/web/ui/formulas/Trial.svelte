<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import { checkFormula } from "#domain/formula/check.ts";
  import { describeProblem } from "#domain/formula/fault.ts";
  import { MAX_AMOUNT } from "#domain/money/money.ts";
  import { MAX_TRIED_PLAYERS, placingsOf } from "#domain/points/placings.ts";
  import { pointsVocabulary } from "#domain/points/vocabulary.ts";
  import { ordinal } from "#domain/words.ts";
  import { formatPoints } from "#web/platform/format.ts";
  import { venue } from "#web/platform/venue.svelte.ts";
  import { Disclosure, Notice, NumberField } from "#web/ui/index.ts";
  import PlacingGraph from "./PlacingGraph.svelte";

  let { formula }: { formula: string } = $props();
  const MOST_BOUGHT = 100;
  const { currency } = venue.current;
  const typed = $state({
    players: 20,
    buyIn: 20 * 10 ** currency.exponent,
    rake: 0,
    placesPaid: 3,
    rebuys: 0,
    addOns: 0,
    knockouts: 0,
  });

  const isSound = $derived(formula.trim() !== "" && checkFormula(formula, pointsVocabulary).length === 0);
  // The last sound one stays up while the next is half typed, so that the page does not jump.
  let tried = $state("");
  $effect.pre(() => {
    if (isSound) tried = formula;
  });

  const placings = $derived.by(() => {
    const values = {
      ...typed,
      players: Math.min(Math.max(2, typed.players), MAX_TRIED_PLAYERS),
      buyIn: Math.min(typed.buyIn, MAX_AMOUNT / MAX_TRIED_PLAYERS),
      rebuys: Math.min(typed.rebuys, MOST_BOUGHT),
      addOns: Math.min(typed.addOns, MOST_BOUGHT),
    };
    return placingsOf(tried, values, currency);
  });
  const failed = $derived(placings.find((placing) => "problem" in placing));
  const points = $derived(placings.map((placing) => ("points" in placing ? placing.points : null)));
  const isWhole = $derived(points.every((each) => Number.isInteger(each ?? 0)));
</script>

<div class="columns" style:--column="120px">
  <NumberField
    label="Players"
    hint={typed.players > MAX_TRIED_PLAYERS ? "Tried with 1,000" : undefined}
    bind:value={typed.players}
  />
  <NumberField label="Buy-in" {currency} bind:value={typed.buyIn} />
</div>
<Disclosure title="More test values">
  <div class="columns" style:--column="110px">
    <NumberField label="Rake in it" {currency} bind:value={typed.rake} />
    <NumberField label="Places paid" bind:value={typed.placesPaid} />
    <NumberField label="Their rebuys" bind:value={typed.rebuys} />
    <NumberField label="Their add-ons" bind:value={typed.addOns} />
    <NumberField label="Their knockouts" bind:value={typed.knockouts} />
  </div>
</Disclosure>
{#if failed && "problem" in failed}
  <Notice
    tone="warning"
    icon={CircleAlert}
    title="It fails for {ordinal(failed.place)} place, so such a night would give no points"
  >
    {describeProblem(tried, failed.problem)}
  </Notice>
{/if}
{#if points.some((each) => each !== null)}
  <PlacingGraph {points} isStale={!isSound} />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A list that scrolls must be in reach of the keyboard.) -->
  <ol aria-label="Every placing" tabindex="0">
    {#each points as each, index (index)}
      <li class="row tabular">
        <span class="muted grow">{ordinal(index + 1)}</span>
        {each === null ? "Fails" : formatPoints(each, isWhole)}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(120px, 1fr));
    gap: 0 var(--s5);
    max-height: 300px;
    overflow-y: auto;
  }
  li {
    padding: 3px 0;
    border-top: 1px solid var(--line);
    white-space: nowrap;
  }
</style>
