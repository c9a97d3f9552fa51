<script lang="ts">
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import type { ChipLedger } from "#contract/chips.ts";
  import { bonusLabels, causeLabels, RESTART_CAUSES } from "#domain/tournament/chips/state.ts";
  import { UndoSheet } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Card, ListRow, sheets } from "#web/ui/index.ts";
  import { signed, theChips } from "./words.ts";

  let { tournament, ledger }: { tournament: OpenTournament; ledger: ChipLedger } = $props();
  const soldLabels = {
    buyIn: "Buy-ins",
    reentry: "Re-entries",
    rebuy: "Rebuys",
    addOn: "Add-ons",
    ...bonusLabels,
  };
  const adjustments = $derived(
    ledger.adjustments.map(({ actionId, cause, chips, coloredUp }) => ({
      actionId,
      chips,
      // These go with their draw or day, and are undone there.
      canUndo: !RESTART_CAUSES.some((each) => each === cause),
      title: coloredUp === null ? causeLabels[cause] : `Race for ${theChips(coloredUp)}`,
    })),
  );
</script>

<Card title="Ledger" isFlush>
  {#each ledger.sold as { kind, count, chips } (kind)}
    <ListRow title="{soldLabels[kind]} × {formatNumber(count)}">
      <span class="figure">{formatNumber(chips)}</span>
    </ListRow>
  {:else}
    <ListRow title="Nobody has chips yet" detail="Each buy-in will be counted here." />
  {/each}
  {#each adjustments as { actionId, title, chips, canUndo } (actionId)}
    {const summary = $derived(`${title}, ${signed(chips)}`)}
    <ListRow {title}>
      {#if tournament.canRun && canUndo}
        <Button
          kind="ghost"
          icon={Undo2}
          label="Undo: {summary}"
          onclick={() => sheets.open(UndoSheet, { tournament, actionId, summary })}
        />
      {/if}
      <span class="figure">{signed(chips)}</span>
    </ListRow>
  {/each}
  <p class="row total">
    <strong class="grow">In play</strong>
    <strong class="figure">{formatNumber(ledger.chipsInPlay)}</strong>
  </p>
</Card>

<style>
  .total {
    min-height: 52px;
    padding: 0 var(--s4);
    border-top: 1px solid var(--line-strong);
  }
</style>
