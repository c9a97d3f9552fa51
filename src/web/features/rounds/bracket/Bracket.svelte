<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { MatchView } from "#contract/formats.ts";
  import MatchCard from "../MatchCard.svelte";
  import { contenders, keyOf } from "../matches.ts";
  import { roundTitle, stageOf, type Round } from "../words.ts";
  import { rowsOf, type Part } from "./parts.ts";

  interface Props {
    rounds: Round[];
    matches: MatchView[];
    part: Part;
    markedId?: string;
    actionOf?: (match: MatchView) => (() => unknown) | undefined;
  }

  let { rounds, matches, part, markedId, actionOf }: Props = $props();
  const columns = $derived(part.toRound - part.fromRound + 1);
  const placed = $derived(
    matches.flatMap((match) => {
      const rows = rowsOf(match, part);
      return rows ? [{ match, ...rows }] : [];
    }),
  );
  const winner = $derived(matches.slice(-1).flatMap((final) => contenders(final, "won"))[0]);
</script>

<div
  class={["bracket", { pair: columns === 2 }]}
  style:--columns={columns}
  style:--rows={part.matchCount + 1}
>
  {#each rounds.slice(part.fromRound - 1, part.toRound) as round, index (round.number)}
    <section aria-label={roundTitle(round)}>
      <h2 class="eyebrow truncate" style:grid-column={index + 1}>
        {stageOf(round) ?? roundTitle(round)}
      </h2>
      {#each placed.filter(({ match }) => match.round === round.number) as { match, first, span } (keyOf(match))}
        <div
          class={[
            "slot",
            { fed: index > 0 },
            index < columns - 1 &&
              (round.number === rounds.length ? "level" : match.number % 2 ? "down" : "up"),
          ]}
          style:grid-area="{first + 1} / {index + 1} / span {span}"
        >
          <MatchCard {match} {markedId} onclick={actionOf?.(match)} />
        </div>
      {/each}
    </section>
  {/each}
  {#if part.toRound > rounds.length}
    <section aria-label="Winner">
      <h2 class="eyebrow" style:grid-column={columns}>Winner</h2>
      <div class="slot fed" style:grid-area="2 / {columns} / span {part.matchCount}">
        <p class={["winner", { toned: winner, muted: !winner }]} data-tone={winner ? "success" : "neutral"}>
          <Trophy size={22} />
          {#if winner}<strong>{winner.name}</strong>{/if}
        </p>
      </div>
    </section>
  {/if}
</div>

<style>
  .bracket {
    --reach: 12px;
    --wire: 1.5px solid var(--line-strong);
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 260px));
    grid-template-rows: 24px;
    column-gap: calc(2 * var(--reach));
  }
  .pair {
    --reach: 9px;
    grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    max-width: 560px;
  }
  section {
    display: contents;
  }
  h2 {
    grid-row: 1 / span var(--rows);
    align-self: start;
    line-height: 24px;
  }
  /* Under the search box, for as long as the bracket is in view. */
  @media screen {
    h2 {
      position: sticky;
      z-index: 1;
      top: calc(var(--header) + var(--touch) + var(--s4));
      box-shadow:
        var(--reach) 0 var(--page),
        calc(-1 * var(--reach)) 0 var(--page);
      background: var(--page);
    }
  }
  .slot {
    position: relative;
    display: flex;
    align-items: center;
    padding: var(--s1) 0;
  }
  /* Each of two neighbours draws half of the fork, from its middle to the edge that they share. */
  .fed::before,
  .down::after,
  .up::after,
  .level::after {
    position: absolute;
    top: 50%;
    left: 100%;
    width: var(--reach);
    content: "";
  }
  .fed::before {
    left: calc(-1 * var(--reach));
  }
  .fed::before,
  .level::after,
  .down::after {
    border-top: var(--wire);
  }
  .down::after {
    bottom: 0;
    border-right: var(--wire);
    border-top-right-radius: 6px;
  }
  .up::after {
    top: 0;
    bottom: 50%;
    border-right: var(--wire);
    border-bottom: var(--wire);
    border-bottom-right-radius: 6px;
  }
  .winner {
    display: grid;
    flex: 1;
    justify-items: center;
    gap: var(--s1);
    padding: var(--s3) var(--s2);
    border-radius: var(--radius);
    background: var(--tint);
    text-align: center;
  }
  @media print {
    .bracket {
      --reach: 6px;
      --wire: 1px solid #777;
    }
    .slot {
      padding: 2px 0;
    }
  }
</style>
