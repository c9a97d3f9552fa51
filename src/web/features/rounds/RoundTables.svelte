<script lang="ts">
  import type { MatchView } from "#contract/formats.ts";
  import MatchCard from "./MatchCard.svelte";
  import { keyOf } from "./matches.ts";
  import { layoutText, roundTitle, type Round } from "./words.ts";

  interface Props {
    round: Round;
    matches: MatchView[];
    markedId?: string;
    actionOf?: (match: MatchView) => (() => unknown) | undefined;
  }

  /** One round of a shootout. */
  let { round, matches, markedId, actionOf }: Props = $props();
</script>

<section class="stack" aria-label={roundTitle(round)}>
  <h2 class="eyebrow">{roundTitle(round)} · {layoutText("shootout", round)}</h2>
  <div class="tables">
    {#each matches.filter((match) => match.round === round.number) as match (keyOf(match))}
      <MatchCard {match} {markedId} onclick={actionOf?.(match)} />
    {/each}
  </div>
</section>

<style>
  section {
    gap: var(--s2);
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(150px, 23%), 1fr));
    align-items: start;
    gap: var(--s2);
  }
</style>
