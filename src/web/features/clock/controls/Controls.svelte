<script lang="ts">
  import Coffee from "@lucide/svelte/icons/coffee";
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import SkipBack from "@lucide/svelte/icons/skip-back";
  import SkipForward from "@lucide/svelte/icons/skip-forward";
  import Square from "@lucide/svelte/icons/square";
  import { isOnBreak } from "#domain/tournament/clock/arithmetic.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, sheets } from "#web/ui/index.ts";
  import { pauseAction } from "../actions.ts";
  import { isHeld } from "../face.ts";
  import { canMove, hasNext, hasPrevious, movesOf } from "../moves.ts";
  import { followShotClock, startShotClock, stopShotClock } from "../shot-clock.svelte.ts";
  import BreakSheet from "./BreakSheet.svelte";
  import SetTimeSheet from "./SetTimeSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { clock, settings } = $derived(tournament);
  const pause = $derived(pauseAction(tournament));
  const moves = $derived(movesOf(tournament));
  const disabled = $derived(!canMove(tournament));
  const shot = followShotClock(() => tournament);
</script>

<div class="controls" role="group" aria-label="Clock controls">
  <div class="line transport">
    <Button
      isLarge
      icon={SkipBack}
      label="Previous level"
      disabled={disabled || !hasPrevious(tournament)}
      onclick={moves.previous}
    />
    {#if isHeld(tournament)}
      <Button isLarge tone="info" href="/floor?show=bubble">Hand for hand</Button>
    {:else}
      <Button
        isLarge
        kind="primary"
        tone={clock.state === "running" ? "warning" : "success"}
        icon={pause?.icon}
        onclick={pause?.run}
      >
        {pause?.label}
      </Button>
    {/if}
    <Button
      isLarge
      icon={SkipForward}
      label="Next level"
      disabled={disabled || !hasNext(tournament)}
      onclick={moves.next}
    />
  </div>
  <div class="line">
    <Button isLarge {disabled} onclick={() => moves.addTime(-60)}>−1 min</Button>
    <Button isLarge {disabled} onclick={() => sheets.open(SetTimeSheet, { tournament })}>Set time</Button>
    <Button isLarge {disabled} onclick={() => moves.addTime(60)}>+1 min</Button>
  </div>
  <div class="line">
    {#if isOnBreak(clock, settings.levels)}
      <Button isLarge tone="break" icon={Coffee} {disabled} onclick={moves.endBreak}>End break</Button>
    {:else}
      <Button isLarge icon={Coffee} {disabled} onclick={() => sheets.open(BreakSheet, { tournament })}>
        Break
      </Button>
    {/if}
    {#if shot.seconds}
      <Button
        isLarge
        tone="info"
        icon={Square}
        label="Stop the shot clock"
        onclick={() => stopShotClock(tournament)}
      >
        Stop
      </Button>
    {:else}
      <Button isLarge icon={Hourglass} onclick={() => startShotClock(tournament)}>Shot clock</Button>
    {/if}
  </div>
</div>

<style>
  .controls,
  .line {
    display: grid;
    gap: var(--s2);
  }
  .line {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  .transport {
    grid-template-columns: 1fr 2fr 1fr;
    height: 72px;
  }
</style>
