import type { LevelView } from "#contract/tournaments.ts";
import {
  countdownMs,
  durationMsAt,
  formatCountdown,
  isOnBreak,
  levelAt,
  levelNumberAt,
  nextPosition,
  playPosition,
  warningPassed,
} from "#domain/tournament/clock/arithmetic.ts";
import { counted } from "#domain/words.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import type { Tone } from "#web/ui/index.ts";

const DAY_MS = 24 * 3_600_000;

/** What the clock shows at this instant, wherever it is drawn. */
export interface Face {
  time: string;
  remainingMs: number;
  /** From 0 to 1. */
  progress: number;
  isBreak: boolean;
  /** The timer counts down to the start, and not through a level. */
  isBeforeStart: boolean;
  /** The latest warning that the timer has passed, in seconds. */
  warning: number | null;
  title: string;
  level: LevelView;
  next: LevelView | undefined;
  tone: Tone;
}

/** Time until play is due to begin: zero once it is overdue, under way or has no set time. */
export function msUntilStart({ clock, view, wallMs }: OpenTournament): number {
  if (clock.state !== "idle" || !view.startsAt) return 0;
  return Math.max(0, Date.parse(view.startsAt) - wallMs);
}

/** Hand-for-hand holds the clock, and it cannot be resumed. Only a break runs, and pauses, as usual. */
export function isHeld({ view, clock, settings }: OpenTournament): boolean {
  return view.handForHand !== null && !isOnBreak(clock, settings.levels);
}

function toneOf(tournament: OpenTournament, isBreak: boolean, warning: number | null): Tone {
  const { clock } = tournament;
  if (isHeld(tournament)) return "info";
  if (clock.state === "idle") return "neutral";
  if (clock.state === "paused" || warning !== null) return "warning";
  return isBreak ? "break" : "success";
}

export function faceOf(tournament: OpenTournament): Face {
  const { clock, view } = tournament;
  const { levels } = tournament.settings;
  const isBreak = isOnBreak(clock, levels);
  const untilStartMs = msUntilStart(tournament);
  const remainingMs = untilStartMs || countdownMs(clock, levels);
  const warning = warningPassed(clock, levels, view.warningSeconds);
  return {
    time:
      untilStartMs >= 2 * DAY_MS
        ? counted(Math.floor(untilStartMs / DAY_MS), "day")
        : formatCountdown(remainingMs),
    remainingMs,
    progress: Math.max(0, 1 - clock.remainingMs / durationMsAt(levels, clock.position)),
    isBreak,
    isBeforeStart: untilStartMs > 0,
    warning,
    title: isBreak ? "Break" : `Level ${levelNumberAt(levels, clock.position)}`,
    level: levelAt(levels, clock.position),
    next: isBreak
      ? levelAt(levels, playPosition(levels, clock.position))
      : levels[nextPosition(levels, clock.position, "round")],
    tone: untilStartMs > 0 ? "info" : toneOf(tournament, isBreak, warning),
  };
}
