<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { pauseAction } from "#web/features/clock/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Badge, Button, ListRow, sheets, type Tone } from "#web/ui/index.ts";
  import ClosedDaySheet from "./bags/ClosedDaySheet.svelte";
  import { daySummary, stopRule, type Day, type Days } from "./days.ts";
  import StopSheet from "./steps/StopSheet.svelte";

  let { tournament, days, items }: { tournament: OpenTournament; days: Days; items: Day[] } = $props();
  const { nextStep, isAwaitingStart } = $derived(tournament.view.format);

  const states: Record<Day["state"], { word: string; tone: Tone }> = {
    toCome: { word: "To come", tone: "neutral" },
    registration: { word: "Taking entries", tone: "info" },
    playing: { word: "Playing", tone: "success" },
    bagging: { word: "Bagging", tone: "warning" },
    closed: { word: "Closed", tone: "neutral" },
  };

  function detailOf(day: Day): string | undefined {
    const rule = day.state === "registration" || day.state === "playing" ? stopRule(days) : undefined;
    return rule ? `${daySummary(day) ?? ""} · ${rule}` : daySummary(day);
  }
</script>

{#each items as day (day.label)}
  {const { label, state, bags } = $derived(day)}
  {const hasBags = $derived(state === "closed" && bags > 0)}
  <ListRow
    title="Day {label}"
    detail={detailOf(day)}
    onclick={hasBags ? () => sheets.open(ClosedDaySheet, { tournament, day: label }) : undefined}
  >
    {#if state === "playing" && tournament.canRun && isAwaitingStart}
      <!-- Not where the draw's button was, so that a double tap never starts the clock. -->
      <Button kind="primary" label="Start Day {label}" onclick={pauseAction(tournament)?.run}>Start</Button>
    {:else if state === "playing" && tournament.canRun && nextStep === null}
      <Button label="Stop Day {label}" onclick={() => sheets.open(StopSheet, { tournament, label })}>
        Stop
      </Button>
    {:else}
      <Badge tone={states[state].tone}>
        {state === "playing" && isAwaitingStart ? "Drawn" : states[state].word}
      </Badge>
    {/if}
    {#if hasBags}<span class="muted row"><ChevronRight size={16} /></span>{/if}
  </ListRow>
{/each}
