<script lang="ts">
  import CircleStop from "@lucide/svelte/icons/circle-stop";
  import PackageCheck from "@lucide/svelte/icons/package-check";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import Sunrise from "@lucide/svelte/icons/sunrise";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
  import { counted } from "#domain/words.ts";
  import { seatedTables } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Notice, sheets } from "#web/ui/index.ts";
  import { nextLabel, stopRule, today, type Days } from "../days.ts";
  import { drawDay, undoStep } from "./actions.ts";
  import OpenFlightSheet from "./OpenFlightSheet.svelte";
  import StopSheet from "./StopSheet.svelte";

  /** What the event is waiting for, other than its bags. */
  let { tournament, days, hasLink }: { tournament: OpenTournament; days: Days; hasLink?: boolean } = $props();
  const { format, remaining, chipsInPlay } = $derived(tournament.view);
  const { label, state: stage, entries } = $derived(today(days));
  const next = $derived(nextLabel(days));
  const { through, chipsForward, resumesAt } = $derived(days);
</script>

{#snippet undo(what: string)}
  {#if tournament.canRun}
    <Button
      kind="ghost"
      icon={Undo2}
      label="Undo the {what} of Day {label}"
      onclick={() => undoStep(tournament, `The ${what} of Day ${label}`)}
    />
  {/if}
{/snippet}

{#if format.nextStep === "stopDay"}
  <Notice tone="warning" icon={CircleStop} title="Day {label} is due to stop">
    {formatNumber(remaining)} of {formatNumber(entries)} are left. {stopRule(days)}.
    {#snippet actions()}
      {#if tournament.canRun}
        <Button kind="primary" tone="warning" onclick={() => sheets.open(StopSheet, { tournament, label })}>
          Stop Day {label}
        </Button>
      {/if}
    {/snippet}
  </Notice>
{:else if format.nextStep === "openFlight" || format.nextStep === "drawDay"}
  <Notice tone="success" icon={PackageCheck} title="Day {label} is closed">
    {counted(through, "player is", "players are")} through, with {formatNumber(chipsForward)} chips.
    {#if days.chipsForfeited > 0}Bags of {formatNumber(days.chipsForfeited)} are given up.{/if}
    {#if resumesAt}
      Day {next} resumes in level {resumesAt.level}, at {formatCountdown(resumesAt.remainingMs)}.
    {/if}
    {#snippet actions()}
      {@render undo("close")}
      {#if tournament.canRun && format.nextStep === "drawDay"}
        <Button kind="primary" icon={Shuffle} onclick={() => drawDay(tournament)}>
          Draw Day {next}
        </Button>
      {:else if tournament.canRun}
        <Button
          kind="primary"
          icon={Sunrise}
          onclick={() => sheets.open(OpenFlightSheet, { tournament, label: next })}
        >
          Open Day {next}
        </Button>
      {/if}
    {/snippet}
  </Notice>
{:else if stage === "registration" && days.current > 0 && entries === 0}
  <Notice icon={Sunrise} title="Day {label} is open for entries">
    {#snippet actions()}{@render undo("opening")}{/snippet}
  </Notice>
{:else if format.isAwaitingStart}
  <Notice tone="success" icon={Shuffle} title="Day {label} is drawn">
    {counted(entries, "player")} with {formatNumber(chipsInPlay)} chips, at {counted(
      seatedTables(tournament).length,
      "table",
    )}.
    {#snippet actions()}
      {@render undo("draw")}
      {#if hasLink}<Button href="/days">Seat lists</Button>{/if}
    {/snippet}
  </Notice>
{/if}
