<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { fromStore } from "svelte/store";
  import { fieldOf } from "#client/progress/stage.ts";
  import { faceOf, HeaderClock, stakesOf } from "#web/features/clock/index.ts";
  import { current, dayOf, SwitcherSheet, type OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber, live, venue } from "#web/platform/index.ts";
  import { sheets } from "#web/ui/index.ts";

  const { tournament } = $derived(current);
  const day = $derived(tournament && !tournament.isOver ? dayOf(tournament) : undefined);
  const room = fromStore(live.view("room/tournaments"));
  const waiting = $derived(room.current?.items.find(({ id, need }) => need && id !== tournament?.id));

  function summary(open: OpenTournament): string {
    const { remaining, entries, phase } = open.view;
    if (open.isOver)
      return `${phase === "completed" ? "Finished" : "Cancelled"} · ${formatNumber(entries)} entries`;
    if (open.isBeingCorrected) return `Being corrected · ${formatNumber(entries)} entries`;
    const { title, isBreak, level } = faceOf(open);
    const stakes = isBreak
      ? title
      : `${title.replace("Level ", "L")} · ${stakesOf(level).replaceAll(" / ", "/")}`;
    return `${stakes} · ${formatNumber(remaining)} of ${formatNumber(fieldOf(open.view))}`;
  }
</script>

<header class="row">
  <button
    type="button"
    class="switcher"
    aria-haspopup="dialog"
    onclick={() => sheets.open(SwitcherSheet, {})}
  >
    <span class="row name">
      <strong class="truncate">{tournament?.view.name ?? venue.current.name}</strong>
      {#if day}<span class="muted day">Day {day.label}</span>{/if}
      <ChevronDown size={15} />
      {#if waiting}<span class="dot" role="img" aria-label="{waiting.name} needs the floor"></span>{/if}
    </span>
    <span class="muted small truncate">
      {tournament ? summary(tournament) : current.isLoading ? "Loading" : "No tournament"}
    </span>
  </button>
  {#if tournament && !tournament.isOver && !tournament.isBeingCorrected}<HeaderClock {tournament} />{/if}
</header>

<style>
  header {
    position: sticky;
    z-index: 20;
    top: 0;
    justify-content: space-between;
    height: var(--header);
    padding: 0 var(--s3);
    border-bottom: 1px solid var(--line);
    background: var(--chrome);
  }
  .day {
    flex: none;
  }
  .switcher {
    display: grid;
    align-content: center;
    min-width: 0;
    height: 48px;
    padding: 0 var(--s1);
    border-radius: var(--radius);
    line-height: 1.3;
  }
  .name {
    gap: var(--s1);
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--warning);
  }
  @media (min-width: 900px) {
    header {
      padding: 0 var(--s5) 0 20px;
    }
  }
</style>
