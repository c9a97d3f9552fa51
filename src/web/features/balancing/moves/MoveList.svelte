<script lang="ts">
  import type { MoveView } from "#contract/seating.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Badge } from "#web/ui/index.ts";
  import { inReadingOrder, type Reseated } from "../words.ts";

  /** Who goes from where to where. Its size follows `--move-size`. */
  let { tournament, reseated }: { tournament: OpenTournament; reseated: Reseated } = $props();
  const stays = (move: MoveView): boolean =>
    move.fromTableId === move.toTableId && move.fromSeat === move.toSeat;
  const hasButton = ({ toTableId, toSeat }: MoveView): boolean =>
    reseated.cause === "redraw" &&
    tournament.tables.data?.find(({ id }) => id === toTableId)?.button === toSeat;
</script>

<ul>
  {#each inReadingOrder(reseated) as move (move.entryId)}
    <li>
      <strong class="name">{move.name}</strong>
      <strong class="to">{move.toTableName}</strong>
      <span class="muted from">
        {stays(move) ? "Stays in their seat" : `From ${move.fromTableName}, seat ${move.fromSeat}`}
      </span>
      <strong class="to">
        {#if hasButton(move)}<Badge tone="break">Button</Badge>{/if} Seat {move.toSeat}
      </strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    columns: 17em;
    column-gap: 0;
    column-rule: 1px solid var(--line);
    font-size: var(--move-size, var(--text-l));
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(55%);
    align-items: baseline;
    column-gap: 0.6em;
    padding: 0.35em max(var(--s4), 0.6em);
    border-top: 1px solid var(--line);
    line-height: 1.2;
    break-inside: avoid;
  }
  .from {
    font-size: max(var(--text-s), 0.62em);
  }
  .to {
    color: var(--accent);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
