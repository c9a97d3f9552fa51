<script lang="ts">
  import type { LevelView } from "#contract/tournaments.ts";
  import { api, formatNumber, formatTime, resource } from "#web/platform/index.ts";
  import { basisInWords, lengthInWords } from "./words.ts";

  interface Props {
    levels: LevelView[];
    players: number;
    startingChips: number;
    /** With it, the end is given as a time of day too. */
    startsAt?: string | null;
  }

  let { levels, players, startingChips, startsAt }: Props = $props();
  const after = (start: string, minutes: number): string => formatTime(Date.parse(start) + minutes * 60_000);

  const estimate = resource(async () => {
    const body = { levels: $state.snapshot(levels), playerCount: players, startingChips };
    return { ...(await api.call("POST /blind-structures/estimate", { body })), players: body.playerCount };
  });
</script>

<p class="muted small" aria-live="polite">
  {#if estimate.error}
    No estimate of the length yet.
  {:else if estimate.data}
    {@render line(estimate.data)}
  {:else}
    Working out the length…
  {/if}
</p>

{#snippet line({ length, levelsRunOut, nightsLearnt, players }: NonNullable<typeof estimate.data>)}
  {#if startsAt}<strong>
      Expected to end {after(startsAt, length.earliestMinutes)}–{after(startsAt, length.latestMinutes)}
    </strong>{/if}
  {lengthInWords(length)} for {formatNumber(players)} players.
  {#if levelsRunOut}<span class="toned" data-tone="warning">The levels run out before then.</span>
  {:else if nightsLearnt > 0}{basisInWords(nightsLearnt)}{/if}
{/snippet}

<style>
  strong {
    display: block;
    color: var(--text);
    font-size: var(--text-m);
  }
</style>
