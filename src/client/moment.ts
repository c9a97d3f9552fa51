import type { LevelView, PublicTournament } from "#contract/tournaments.ts";
import {
  clockAt,
  countdownMs,
  durationMsAt,
  isOnBreak,
  levelAt,
  levelNumberAt,
  msUntilPosition,
  nextPosition,
  playPosition,
  shotClockLeftMs,
  warningPassed,
  type Anchor,
} from "#domain/tournament/clock/arithmetic.ts";

const NEW_LEVEL_MS = 5000;
const NEW_WARNING_MS = 5000;

/** All that follows from time passing. It is worked out here, since the server's flags go stale when the link drops. */
export interface Moment {
  clock: Anchor;
  /** What the big timer shows: the rest of the level, or of the break. */
  countdownMs: number;
  /** How much of the level or break has gone, from 0 to 1. Null in an unscheduled break, whose length is not known. */
  progress: number | null;
  isOnBreak: boolean;
  isNewLevel: boolean;
  /** The latest warning that the timer has passed. */
  warningSeconds: number | null;
  isNewWarning: boolean;
  /** Zero or less just after it ran out. */
  shotClockLeftMs: number | null;
  /** The level in play, or the one that play returns to. */
  level: LevelView;
  levelNumber: number;
  nextLevel: LevelView | undefined;
  breakInMs: number | null;
  /** The value of the chip that leaves play now. */
  colorUp: number | null;
  areEntriesOpen: boolean;
  entriesCloseInMs: number | null;
}

export function readMoment(
  tournament: PublicTournament,
  levels: readonly LevelView[],
  nowMs: number,
): Moment {
  const clock = clockAt(tournament.clock, levels, nowMs);
  const row = levelAt(levels, clock.position);
  const onBreak = isOnBreak(clock, levels);
  const isPlaying = clock.state === "running" && !onBreak;

  const inPlay = playPosition(levels, clock.position);
  const nextLevel = levels[nextPosition(levels, inPlay, "round")];
  const nextBreak = nextPosition(levels, clock.position, "break");
  const leftMs = countdownMs(clock, levels);
  const warningSeconds = warningPassed(clock, levels, tournament.warningSeconds);

  const durationMs = durationMsAt(levels, clock.position);
  const goneMs = durationMs - clock.remainingMs;
  const isRepeating = clock.position >= levels.length;

  const { isOpen, closesAtElapsedMs } = tournament.registration;
  const closeInMs = closesAtElapsedMs === null ? null : closesAtElapsedMs - clock.elapsedMs;
  const areEntriesOpen = isOpen && (clock.state === "idle" || closeInMs === null || closeInMs > 0);

  return {
    clock,
    countdownMs: leftMs,
    progress: clock.extraBreakMs > 0 ? null : Math.max(0, goneMs / durationMs),
    isOnBreak: onBreak,
    isNewLevel: isPlaying && !isRepeating && goneMs >= 0 && goneMs < NEW_LEVEL_MS,
    warningSeconds,
    isNewWarning: warningSeconds !== null && warningSeconds * 1000 - leftMs < NEW_WARNING_MS,
    shotClockLeftMs: shotClockLeftMs(tournament.shotClock, nowMs),
    level: levelAt(levels, inPlay),
    levelNumber: levelNumberAt(levels, inPlay),
    nextLevel,
    breakInMs: onBreak || nextBreak < 0 ? null : msUntilPosition(clock, levels, nextBreak),
    colorUp: isRepeating ? null : row.chipUpDenominationValue,
    areEntriesOpen,
    entriesCloseInMs: areEntriesOpen ? closeInMs : null,
  };
}

/** Zero or less once the start is overdue, and null when none is awaited. */
export function startsInMs({ phase, startsAt }: PublicTournament, wallMs: number): number | null {
  return phase === "registration" && startsAt ? Date.parse(startsAt) - wallMs : null;
}
