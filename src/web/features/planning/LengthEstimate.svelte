<script lang="ts">
  import type { LevelView } from "#contract/tournaments.ts";
  import { api, formatNumber, resource } from "#web/platform/index.ts";
  import { basisInWords, lengthInWords } from "./words.ts";

  let { levels, players, startingChips }: { levels: LevelView[]; players: number; startingChips: number } =
    $props();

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
  {lengthInWords(length)} for {formatNumber(players)} players.
  {#if levelsRunOut}<span class="toned" data-tone="warning">The levels run out before then.</span>
  {:else if nightsLearnt > 0}{basisInWords(nightsLearnt)}{/if}
{/snippet}
