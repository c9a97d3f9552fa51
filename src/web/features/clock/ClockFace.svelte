<script lang="ts">
  import type { Snippet } from "svelte";
  import type { LevelView } from "#contract/tournaments.ts";
  import { formatCountdown, msUntilPosition, nextPosition } from "#domain/tournament/clock/arithmetic.ts";
  import { pauseReasonLabels } from "#domain/tournament/clock/words.ts";
  import { PhaseBadge, type OpenTournament } from "#web/features/tournament/index.ts";
  import { formatTime } from "#web/platform/index.ts";
  import { Badge } from "#web/ui/index.ts";
  import { faceOf, isHeld } from "./face.ts";
  import { followShotClock } from "./shot-clock.svelte.ts";
  import { colorUpOf, forcedBetsOf, joined, namedStakesOf, stakesOf } from "./stakes.ts";

  interface Props {
    tournament: OpenTournament;
    /** Small controls on either side of the last line. */
    left?: Snippet;
    right?: Snippet;
  }

  let { tournament, left, right }: Props = $props();
  const { view, clock, settings } = $derived(tournament);
  const face = $derived(faceOf(tournament));
  const shot = followShotClock(() => tournament);
  const nextBreak = $derived(face.isBreak ? -1 : nextPosition(settings.levels, clock.position, "break"));
  const colorUp = $derived(clock.position < settings.levels.length ? colorUpOf(face.level) : "");
  const detail = $derived(joined(!face.isBreak && (forcedBetsOf(face.level) || "No ante"), colorUp));
  const gameOf = ({ gameType }: LevelView): string => gameType || settings.gameType;
  const nextGame = $derived(face.next && gameOf(face.next) !== gameOf(face.level) ? gameOf(face.next) : "");
  const stakes = $derived.by(() => {
    if (!face.isBreak) return namedStakesOf(face.level);
    return clock.state === "running" ? `Back at ${tournament.timeIn(face.remainingMs)}` : "Break";
  });
  const heading = $derived.by(() => {
    const starts = settings.clock.startsByItself ? "Starts by itself" : "Starts";
    if (clock.state === "idle" && view.startsAt)
      return `${face.isBeforeStart ? starts : "Was due"} at ${formatTime(view.startsAt, view.timeZone)}`;
    return joined(face.title, !face.isBreak && gameOf(face.level));
  });
</script>

<div class="face" data-tone={face.tone} data-warning={face.warning}>
  <div class="row top">
    <span class="eyebrow grow truncate">{heading}</span>
    {#if shot.seconds !== null}
      <span class="row shot" data-tone={shot.seconds > 10 ? "info" : "danger"}>
        Shot clock <span class="figure">{shot.seconds || "Time"}</span>
      </span>
    {:else if isHeld(tournament)}
      <Badge tone="info">Hand for hand</Badge>
    {:else if clock.state === "paused"}
      <Badge tone="warning">
        {joined("Paused", view.pauseReason && pauseReasonLabels[view.pauseReason])}
      </Badge>
    {:else}
      <PhaseBadge phase={view.phase} />
    {/if}
  </div>
  <!-- Drawn afresh at each warning, so that each one flashes. -->
  {#key face.warning}
    <div
      class={[
        "figure time",
        { toned: face.tone !== "success", long: face.time.length > 5, flash: face.warning },
      ]}
      role="timer"
    >
      {face.time}
    </div>
  {/key}
  <div class="track"><span style:transform="scaleX({face.progress})"></span></div>
  <div class={["stakes", { wordy: stakes.length > 19 }]}>{stakes}</div>
  <div class="detail">{detail}</div>
  <div class="row">
    {@render left?.()}
    <div class="row wrap grow muted small tabular ahead">
      {#if face.next}
        <span>Next {nextGame} <span class="unbroken">{stakesOf(face.next)}</span></span>
      {:else}<span>Last level: it repeats</span>{/if}
      {#if nextBreak >= 0 && clock.state !== "idle"}
        <span>Break in {formatCountdown(msUntilPosition(clock, settings.levels, nextBreak))}</span>
      {/if}
    </div>
    {@render right?.()}
  </div>
</div>

<style>
  .face {
    container-type: inline-size;
    text-align: center;
  }
  .top {
    height: 28px;
    text-align: left;
  }
  .shot {
    height: 100%;
    padding: 0 var(--s3);
    border-radius: 14px;
    background: var(--tone);
    color: var(--on-colour);
    font-size: var(--text-s);
    font-weight: 650;
  }
  .shot .figure {
    min-width: 2ch;
    font-size: var(--text-xl);
  }
  .time {
    border-radius: var(--radius);
    font-size: min(24cqi, 9rem);
    font-weight: 600;
    letter-spacing: -0.05em;
    line-height: min(28.8cqi, 10.8rem);
  }
  .long {
    font-size: min(19cqi, 8rem);
  }
  .flash {
    animation: flash 1s 3;
  }
  @keyframes flash {
    50% {
      background: color-mix(in srgb, var(--tone) 25%, transparent);
    }
  }
  .track {
    height: 4px;
    margin-bottom: var(--s3);
    overflow: hidden;
    border-radius: 2px;
    background: var(--raised);
  }
  .track span {
    display: block;
    height: 100%;
    background: var(--tone);
    transform-origin: left;
  }
  .stakes {
    font-size: min(8.5cqi, 2.5rem);
    font-weight: 650;
    letter-spacing: -0.02em;
    line-height: min(10.6cqi, 3.1rem);
  }
  .wordy {
    font-size: min(7cqi, 2.25rem);
  }
  /* It keeps its line when empty, so that a level change moves no button. */
  .detail {
    min-height: 1.625rem;
    margin-bottom: var(--s1);
    font-size: min(5.2cqi, var(--text-l));
    line-height: 1.625rem;
  }
  .unbroken {
    white-space: nowrap;
  }
  .ahead {
    justify-content: center;
    gap: 0 var(--s4);
  }
</style>
