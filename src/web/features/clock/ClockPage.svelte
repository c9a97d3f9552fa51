<script lang="ts">
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
  import { dayOf, isDayStopped, type OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Card, Facts, Notice, Page, sheets, Switch } from "#web/ui/index.ts";
  import ClockFace from "./ClockFace.svelte";
  import Controls from "./controls/Controls.svelte";
  import PauseReasons from "./controls/PauseReasons.svelte";
  import StartControls from "./controls/StartControls.svelte";
  import { isHeld } from "./face.ts";
  import HotkeysSheet from "./hotkeys/HotkeysSheet.svelte";
  import { canMove } from "./moves.ts";
  import RunningOutNotice from "./RunningOutNotice.svelte";
  import ScheduleCard from "./ScheduleCard.svelte";
  import { sound } from "./sound/sound.svelte.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { clock, canRun, isOver } = $derived(tournament);
  // Time that has passed rounds down, where a countdown rounds up.
  const elapsed = $derived(formatCountdown(Math.floor(clock.elapsedMs / 1000) * 1000));
</script>

<Page title="Clock" isTitleHidden>
  <div class="layout">
    <div class="stack">
      {#if !isOver}<Card><ClockFace {tournament} /></Card>{/if}
      {#if isDayStopped(tournament)}
        <Notice title="Day {dayOf(tournament)?.label} has stopped">
          The clock stands until play goes on.
          {#snippet actions()}<Button href="/days">Days and bags</Button>{/snippet}
        </Notice>
      {:else if canRun}
        {#if clock.state === "idle"}<StartControls {tournament} />{:else}<Controls {tournament} />{/if}
      {/if}
      {#if clock.state === "paused" && !isHeld(tournament) && canMove(tournament)}<PauseReasons
          {tournament}
        />{/if}
      <RunningOutNotice {tournament} />
      <Card>
        {#if isOver}<p class="muted">This tournament is over, and its clock has stopped.</p>{/if}
        {#if clock.state !== "idle"}<Facts rows={[{ label: "Elapsed, with breaks", value: elapsed }]} />{/if}
        <Switch
          label="Sound on this device"
          hint="Chimes at warnings and new levels."
          bind:checked={() => sound.isOn, sound.turn}
        />
      </Card>
      <div class="wide-only">
        <Button kind="ghost" icon={Keyboard} onclick={() => sheets.open(HotkeysSheet, {})}>Hotkeys</Button>
      </div>
    </div>
    <div class="schedule"><ScheduleCard {tournament} /></div>
  </div>
</Page>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--s3);
  }
  @media (min-width: 760px) {
    .layout {
      grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
    }
  }
  @media (min-width: 1000px) {
    .schedule {
      position: sticky;
      top: calc(var(--header) + var(--s5));
    }
  }
</style>
