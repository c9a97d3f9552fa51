<script lang="ts">
  import Hand from "@lucide/svelte/icons/hand";
  import X from "@lucide/svelte/icons/x";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { session } from "#web/platform/index.ts";
  import { Button, sheets } from "#web/ui/index.ts";
  import { claimMove, dismiss, releaseMove } from "./actions.ts";
  import type { Game } from "./games.ts";
  import WhoMovedSheet from "./WhoMovedSheet.svelte";
  import { haltAdvice, moverOf, RULE_NOTES, type Proposal } from "./words.ts";

  interface Props {
    tournament: OpenTournament;
    move: Proposal;
    games: Game[];
    /** Further moves between the same two tables. */
    more: number;
    /** An earlier row already warns of this short table. */
    isWarned: boolean;
  }

  let { tournament, move, games, more, isWarned }: Props = $props();
  const { rule, halts } = $derived(tournament.floor.balance);
  const halt = $derived(halts.find(({ tableId }) => tableId === move.toTableId));
  const isMine = $derived(move.handledBy === session.operator?.name);
  const isTaken = $derived(move.handledBy !== null && !isMine);
  const [from, to] = $derived(
    [move.fromTableId, move.toTableId].map(
      (tableId) => games.find(({ id }) => id === tableId)?.players.length,
    ),
  );
  const notes = $derived(
    [from && to && `${from} players against ${to}.`, more > 0 && `Then ${more} more.`, RULE_NOTES[rule]]
      .filter(Boolean)
      .join(" "),
  );
</script>

<li class={{ taken: isTaken }}>
  <div class="words">
    <strong>{moverOf(rule, move)}, {move.fromTableName} to {move.toTableName}</strong>
    <p class="small">
      {#if move.handledBy}
        <strong data-tone="info" class="toned">{isMine ? "You are" : `${move.handledBy} is`} on it.</strong>
      {/if}
      <span class="muted">{notes}</span>
    </p>
    {#if halt && !isWarned}
      <p class="small" data-tone="danger" role="alert">
        <strong class="toned">Halt {halt.name}, {halt.behind} short.</strong>
        {haltAdvice(rule)}
      </p>
    {/if}
  </div>
  {#if tournament.canRun}
    <div class="row actions">
      <Button
        kind="ghost"
        icon={X}
        label="Dismiss the move to {move.toTableName}"
        onclick={() => dismiss(tournament, move.id, `${move.toTableName} stays short until it next changes`)}
      />
      {#if isMine}
        <Button isWide onclick={() => releaseMove(tournament, move)}>Leave it</Button>
      {:else}
        <Button isWide icon={isTaken ? undefined : Hand} onclick={() => claimMove(tournament, move)}>
          {isTaken ? "Take over" : "I'll go"}
        </Button>
      {/if}
      <Button
        isWide
        kind={isTaken ? "plain" : "primary"}
        tone={isTaken ? undefined : "warning"}
        onclick={() => sheets.open(WhoMovedSheet, { tournament, move })}
      >
        Who moved?
      </Button>
    </div>
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--s2) var(--s3);
    padding: var(--s3);
  }
  li:not(:first-child) {
    border-top: 1px solid color-mix(in srgb, var(--warning) 18%, transparent);
  }
  .taken {
    background: var(--panel);
  }
  .words {
    flex: 999 1 270px;
    min-width: 0;
  }
  .actions {
    flex: 1 1 300px;
    white-space: nowrap;
  }
</style>
