<script lang="ts">
  import type { Glance } from "#contract/tournaments.ts";
  import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Badge, ListRow } from "#web/ui/index.ts";

  let {
    glance,
    nowMs,
    isCurrent,
    onclick,
  }: { glance: Glance; nowMs: number; isCurrent: boolean; onclick: () => void } = $props();
  const { name, phase, isOnBreak, clock, remaining, entries, need, handForHand } = $derived(glance);
  const needs = {
    clock: "Clock stopped",
    start: "Ready to start",
    drawRound: "Draw the next round",
    stopDay: "Due to stop",
    bag: "Bagging",
    openFlight: "Next flight",
    drawDay: "Draw the next day",
    tableBreak: "Break a table",
    redraw: "Redraw due",
    move: "Move due",
    alternate: "Seat free",
    colorUp: "Colour up",
  };
  // A new view comes with each level, so this need only count to the end of one.
  const leftMs = $derived(
    (clock.extraBreakMs || clock.remainingMs) -
      (clock.state === "running" ? Math.max(0, nowMs - clock.serverTimeMs) : 0),
  );
  const detail = $derived(
    phase === "registration"
      ? `Registering · ${formatNumber(entries)} in`
      : `${isOnBreak ? "Break" : `Level ${clock.level}`} · ${formatNumber(remaining)} of ${formatNumber(entries)}`,
  );
</script>

<ListRow title={name} {detail} {isCurrent} {onclick}>
  <span class="end">
    {#if phase !== "registration"}
      <span class="row">
        {#if clock.state === "paused"}<span class="small toned" data-tone="warning">
            {handForHand && !isOnBreak ? "Hand for hand" : "Paused"}
          </span>{/if}
        <strong class="figure">{formatCountdown(leftMs)}</strong>
      </span>
    {/if}
    {#if need}<Badge tone="warning">{needs[need]}</Badge>{/if}
  </span>
</ListRow>

<style>
  .end {
    display: grid;
    flex: none;
    justify-items: end;
    gap: 2px;
    padding: var(--s1) 0;
  }
  strong {
    font-size: var(--text-l);
    line-height: 1.2;
  }
</style>
