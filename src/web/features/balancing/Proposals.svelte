<script lang="ts">
  import { groupBy } from "#domain/lists.ts";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button } from "#web/ui/index.ts";
  import type { Game } from "./games.ts";
  import ProposalRow from "./ProposalRow.svelte";
  import { byName, type Proposal } from "./words.ts";

  const UNCLAIMED_SHOWN = 3;

  let { tournament, games }: { tournament: OpenTournament; games: Game[] } = $props();
  let showsAll = $state(false);
  const { moves, halts } = $derived(tournament.floor.balance);
  const pairOf = ({ fromTableId, toTableId }: Proposal): string => `${fromTableId} ${toTableId}`;
  const halting = ({ toTableId }: Proposal): number =>
    Number(halts.some(({ tableId }) => tableId === toTableId));

  // Between two tables, players go one at a time. A claim changes nothing in the order, so no row jumps.
  const pairs = $derived(groupBy(moves, pairOf));
  const firsts = $derived(
    [...pairs.values()]
      .flatMap((some) => some.slice(0, 1))
      .sort(
        (a, b) =>
          halting(b) - halting(a) ||
          byName(a.toTableName, b.toTableName) ||
          byName(a.fromTableName, b.fromTableName),
      ),
  );
  const hidden = $derived(
    showsAll
      ? []
      : firsts
          .filter(({ handledBy }) => !handledBy)
          .slice(UNCLAIMED_SHOWN)
          .filter((move) => !halting(move)),
  );
</script>

<section aria-label="Moves due" data-tone="warning">
  <ul>
    {#each firsts.filter((move) => !hidden.includes(move)) as move (pairOf(move))}
      <ProposalRow
        {tournament}
        {move}
        {games}
        more={(pairs.get(pairOf(move))?.length ?? 1) - 1}
        isWarned={firsts.find(({ toTableId }) => toTableId === move.toTableId) !== move}
      />
    {/each}
  </ul>
  {#if hidden.length > 0}
    <div class="row more">
      <Button kind="ghost" isWide onclick={() => (showsAll = true)}>
        Show {counted(hidden.length, "more move")}
      </Button>
    </div>
  {/if}
</section>

<style>
  section {
    overflow: hidden;
    border: 1px solid color-mix(in srgb, var(--tone) 35%, transparent);
    border-radius: var(--radius-l);
    background: color-mix(in srgb, var(--tone) 7%, var(--panel));
  }
  .more {
    border-top: 1px solid color-mix(in srgb, var(--warning) 18%, transparent);
  }
</style>
