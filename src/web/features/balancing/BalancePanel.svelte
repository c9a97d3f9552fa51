<script lang="ts">
  import Footprints from "@lucide/svelte/icons/footprints";
  import ListOrdered from "@lucide/svelte/icons/list-ordered";
  import OctagonPause from "@lucide/svelte/icons/octagon-pause";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import { counted, listed } from "#domain/words.ts";
  import { isDayStopped, type OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Notice, sheets } from "#web/ui/index.ts";
  import BreakingOrderSheet from "./BreakingOrderSheet.svelte";
  import DrawNotice from "./DrawNotice.svelte";
  import { gamesOf } from "./games.ts";
  import PendingRow from "./moves/PendingRow.svelte";
  import Proposals from "./Proposals.svelte";
  import RedrawSheet from "./RedrawSheet.svelte";
  import { haltAdvice } from "./words.ts";

  /** What the floor should do to keep the tables fair. `isBrief` leaves out the tools that can wait. */
  let { tournament, isBrief }: { tournament: OpenTournament; isBrief?: boolean } = $props();
  const { balance, pendingMoves } = $derived(tournament.floor);
  const games = $derived(gamesOf(tournament));
  const isDrawDue = $derived(balance.redraw !== null || balance.tableToBreak !== null);
  // A proposal carries the warning of its own short table.
  const halts = $derived(
    balance.halts.filter(
      ({ tableId }) => !isDrawDue && !balance.moves.some(({ toTableId }) => toTableId === tableId),
    ),
  );
</script>

{#if isDrawDue}<DrawNotice {tournament} />
{:else if balance.moves.length > 0}<Proposals {tournament} {games} />{/if}
{#if halts.length > 0}
  <Notice tone="danger" icon={OctagonPause} title="Halt {listed(halts.map(({ name }) => name))}">
    {counted(Math.min(...halts.map(({ behind }) => behind)), "player")} short of the fullest table.
    {haltAdvice(balance.rule)}
  </Notice>
{/if}
{#if pendingMoves > 0}<PendingRow {tournament} />{/if}
{#if !isBrief && games.length > 0 && !tournament.view.format.rounds && !isDayStopped(tournament)}
  <div class="row wrap tools">
    <Button kind="ghost" icon={Footprints} href="/tables/moves">Moves</Button>
    {#if tournament.canRun}
      {#if games.length > 1}
        <Button
          kind="ghost"
          icon={ListOrdered}
          onclick={() => sheets.open(BreakingOrderSheet, { tournament })}
        >
          Breaking order
        </Button>
      {/if}
      <Button kind="ghost" icon={Shuffle} onclick={() => sheets.open(RedrawSheet, { tournament })}>
        Redraw
      </Button>
    {/if}
  </div>
{/if}

<style>
  .tools {
    gap: 0;
  }
  @media (max-width: 420px) {
    .tools {
      justify-content: space-between;
    }
    .tools > :global(*) {
      padding-inline: 2px !important;
    }
  }
</style>
