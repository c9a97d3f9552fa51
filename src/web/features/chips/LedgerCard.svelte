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

  /** Every close bags the chips, and every draw of a later day brings them back. */
  function titleOf({ cause, coloredUp }: ChipLedger["adjustments"][number], index: number): string {
    if (coloredUp !== null) return `Race for ${theChips(coloredUp)}`;
    const days = tournament.view.format.days?.items ?? [];
    const nth = ledger.adjustments.slice(0, index).filter((each) => each.cause === cause).length;
    const [closed, drawn] = [days[nth], days.filter(({ isFlight }) => !isFlight)[nth]];
    if (cause === "bagged" && closed) return `${causeLabels[cause]} on Day ${closed.label}`;
    return cause === "carriedForward" && drawn
      ? `${causeLabels[cause]} to Day ${drawn.label}`
      : causeLabels[cause];
  }

  const adjustments = $derived(
    ledger.adjustments.map((adjustment, index) => ({
      ...adjustment,
      title: titleOf(adjustment, index),
      // These go with their draw or day, and are undone there.
      canUndo: !RESTART_CAUSES.some((cause) => cause === adjustment.cause),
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
