<script lang="ts">
  import type { MatchView } from "#contract/formats.ts";
  import Bracket from "./bracket/Bracket.svelte";
  import { partsOnPaper } from "./bracket/parts.ts";
  import RoundTables from "./RoundTables.svelte";
  import type { Round } from "./words.ts";

  interface Props {
    name: string;
    isBracket: boolean;
    rounds: Round[];
    matches: MatchView[];
  }

  let { name, isBracket, rounds, matches }: Props = $props();
  const parts = $derived(partsOnPaper(rounds.length));
</script>

<div class="printable">
  {#if isBracket}
    {#each parts as part, index (index)}
      <article>
        <h2>{name}{parts.length > 1 ? ` · sheet ${index + 1} of ${parts.length}` : ""}</h2>
        <Bracket {rounds} {matches} {part} />
      </article>
    {/each}
  {:else}
    <article class="stack">
      <h2>{name}</h2>
      {#each rounds.slice(0, matches.at(-1)?.round) as round (round.number)}<RoundTables
          {round}
          {matches}
        />{/each}
    </article>
  {/if}
</div>

<style>
  @media screen {
    .printable {
      display: none;
    }
  }
  article + article {
    break-before: page;
  }
  h2 {
    margin-bottom: var(--s2);
    font-size: var(--text-l);
  }
</style>
