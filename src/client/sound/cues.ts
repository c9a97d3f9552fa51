import {
  clockAt,
  countdownMs,
  durationMsAt,
  isOnBreak,
  rowInForce,
  warningPassed,
  type Anchor,
  type Timed,
} from "#domain/tournament/clock/arithmetic.ts";

export type Cue = "warning" | "level" | "break" | "shotTick" | "shotTime";

/** Anything older is past announcing: the tab was frozen or the link was down. */
const FRESH_MS = 2500;
/** A timer that moved less than this against real time has not been reset. */
const DRIFT_MS = 500;

/** How long ago the clock came to the row or break that it is in. */
function ageMs(anchor: Anchor, clock: Anchor, levels: readonly Timed[]): number {
  if (clock.position !== anchor.position) return durationMsAt(levels, clock.position) - clock.remainingMs;
  return clock.serverTimeMs - anchor.serverTimeMs - (clock.extraBreakMs > 0 ? 0 : anchor.extraBreakMs);
}

type Watcher = (
  anchor: Anchor,
  levels: readonly Timed[],
  warningSeconds: readonly number[],
  nowMs: number,
) => Cue | null;

/** Show it the clock as often as you like: it names each cue once, and only while it is news. */
export function watchForCues(): Watcher {
  let last: { row: number | string; leftMs: number; nowMs: number } | undefined;

  return (anchor, levels, warningSeconds, nowMs) => {
    const clock = clockAt(anchor, levels, nowMs);
    const isBreak = isOnBreak(clock, levels);
    const row = clock.state === "idle" ? "idle" : isBreak ? "break" : rowInForce(levels, clock.position);
    const leftMs = countdownMs(clock, levels);
    const before = last;
    last = { row, leftMs, nowMs };
    if (!before || clock.state !== "running") return null;

    // An edit of the schedule can renumber the row while its timer runs on.
    const ranOn = Math.abs(before.leftMs - (nowMs - before.nowMs) - leftMs) < DRIFT_MS;
    const isNewRow = before.row === "idle" || (row !== before.row && !ranOn);
    if (isNewRow && ageMs(anchor, clock, levels) <= FRESH_MS) return isBreak ? "break" : "level";

    const warningMs = (warningPassed(clock, levels, warningSeconds) ?? NaN) * 1000;
    return (isNewRow || before.leftMs > warningMs) && warningMs - leftMs <= FRESH_MS ? "warning" : null;
  };
}

const SHOT_TICKS = 5;
const SHOT_FRESH_MS = 700;

/** A tick on each of a shot clock's last seconds, and a last sound when it runs out. */
export function watchShotClock(): (shotClock: { endsAtMs: number } | null, nowMs: number) => Cue | null {
  let lastMs = Infinity;

  return (shotClock, nowMs) => {
    const beforeMs = lastMs;
    lastMs = nowMs;
    if (!shotClock) return null;
    const seconds = Math.max(0, Math.ceil((shotClock.endsAtMs - nowMs) / 1000));
    const dueMs = shotClock.endsAtMs - seconds * 1000;
    if (seconds > SHOT_TICKS || dueMs <= beforeMs || nowMs - dueMs > SHOT_FRESH_MS) return null;
    return seconds === 0 ? "shotTime" : "shotTick";
  };
}
