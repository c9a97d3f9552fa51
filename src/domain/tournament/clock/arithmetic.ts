// Screens run this too, on browsers from 2016: no zod, no BigInt, no newer built-ins.

export interface Timed {
  levelType: "round" | "break";
  durationSeconds: number;
}

/** Where the clock stood at one instant. Every later reading is calculated from it. */
export interface Anchor {
  state: "idle" | "running" | "paused";
  /** Index in the schedule. One past the end means that the last level is repeating. */
  position: number;
  remainingMs: number;
  /** Time left in an unscheduled break, during which the level's own time stands still. */
  extraBreakMs: number;
  /** Time the clock has run, breaks included. */
  elapsedMs: number;
  /** The server's steady time at which the other fields held. */
  serverTimeMs: number;
}

/** The row in force at a position: past the end, the last level of play. */
export function levelAt<Row extends Timed>(levels: readonly Row[], position: number): Row {
  const row = levels[position] ?? levels.filter((level) => level.levelType === "round").pop();
  if (!row) throw new RangeError("A schedule needs a level of play");
  return row;
}

/** The index of that row. */
export function rowInForce(levels: readonly Timed[], position: number): number {
  return position < levels.length ? position : levels.map((row) => row.levelType).lastIndexOf("round");
}

export function durationMsAt(levels: readonly Timed[], position: number): number {
  return levelAt(levels, position).durationSeconds * 1000;
}

/** The number that players see: from 1, not counting breaks. A break has the number of the level before it. */
export function levelNumberAt(levels: readonly Timed[], position: number): number {
  return Math.max(1, levels.slice(0, position + 1).filter((level) => level.levelType === "round").length);
}

/** Where a numbered level is in the schedule, or -1. */
export function positionOfLevel(levels: readonly Timed[], levelNumber: number): number {
  let rounds = 0;
  return levels.findIndex((level) => level.levelType === "round" && ++rounds === levelNumber);
}

export function isOnBreak(anchor: Anchor, levels: readonly Timed[]): boolean {
  return anchor.extraBreakMs > 0 || levelAt(levels, anchor.position).levelType === "break";
}

/** Runs the clock forward by a span of time, across as many levels as it takes. */
export function advance(anchor: Anchor, levels: readonly Timed[], spanMs: number): Anchor {
  const breakMs = Math.min(anchor.extraBreakMs, spanMs);
  let { position } = anchor;
  let remainingMs = anchor.remainingMs - (spanMs - breakMs);
  while (remainingMs <= 0 && position < levels.length) {
    position += 1;
    remainingMs += durationMsAt(levels, position);
  }
  if (remainingMs <= 0) {
    const repeatMs = durationMsAt(levels, position);
    remainingMs = repeatMs + (remainingMs % repeatMs);
  }
  return {
    state: anchor.state,
    position,
    remainingMs,
    extraBreakMs: anchor.extraBreakMs - breakMs,
    elapsedMs: anchor.elapsedMs + spanMs,
    serverTimeMs: anchor.serverTimeMs,
  };
}

/** The same clock, anchored at a later instant. */
export function clockAt(anchor: Anchor, levels: readonly Timed[], nowMs: number): Anchor {
  const serverTimeMs = Math.max(nowMs, anchor.serverTimeMs);
  const spanMs = anchor.state === "running" ? serverTimeMs - anchor.serverTimeMs : 0;
  return { ...advance(anchor, levels, spanMs), serverTimeMs };
}

/** Running time until the row at `position` begins; zero once it has. */
export function msUntilPosition(anchor: Anchor, levels: readonly Timed[], position: number): number {
  if (position <= anchor.position) return 0;
  let untilMs = anchor.extraBreakMs + anchor.remainingMs;
  for (let row = anchor.position + 1; row < position; row++) untilMs += durationMsAt(levels, row);
  return untilMs;
}

/** The next scheduled row of a type, or -1 when there is none. */
export function nextPosition(levels: readonly Timed[], position: number, type: Timed["levelType"]): number {
  return levels.findIndex((level, index) => index > position && level.levelType === type);
}

/** The row in play, or the one that play returns to after a break. */
export function playPosition(levels: readonly Timed[], position: number): number {
  if (levelAt(levels, position).levelType === "round") return position;
  const next = nextPosition(levels, position, "round");
  return next < 0 ? levels.length : next;
}

/** What the big timer shows: the rest of the level, or the time until play goes on. */
export function countdownMs(anchor: Anchor, levels: readonly Timed[]): number {
  const untilPlayMs = msUntilPosition(anchor, levels, playPosition(levels, anchor.position));
  return untilPlayMs || anchor.extraBreakMs || anchor.remainingMs;
}

/** The latest warning that the running timer has passed, in seconds, or null. */
export function warningPassed(
  anchor: Anchor,
  levels: readonly Timed[],
  warningSeconds: readonly number[],
): number | null {
  // Nothing changes when the last level ends.
  const isLast = anchor.position >= levels.length - 1 && !isOnBreak(anchor, levels);
  if (anchor.state !== "running" || isLast) return null;
  const leftMs = countdownMs(anchor, levels);
  // A warning as long as its level would never be off.
  const lengthMs = anchor.extraBreakMs > 0 ? Infinity : durationMsAt(levels, anchor.position);
  const passed = warningSeconds.filter((seconds) => leftMs <= seconds * 1000 && seconds * 1000 < lengthMs);
  return passed.length > 0 ? Math.min(...passed) : null;
}

/** How long a shot clock that has run out stays on the screens. */
const TIME_UP_MS = 4000;

/** Time left on a shot clock: zero or less just after it ran out, and null once there is nothing to show. */
export function shotClockLeftMs(
  shotClock: { seconds: number; endsAtMs: number } | null,
  nowMs: number,
): number | null {
  if (!shotClock || nowMs >= shotClock.endsAtMs + TIME_UP_MS) return null;
  return Math.min(shotClock.endsAtMs - nowMs, shotClock.seconds * 1000);
}

/** `m:ss` padded to `mm:ss`, or `h:mm:ss`. A countdown rounds up, so it shows 00:00 only when time is out. */
export function formatCountdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const two = (value: number): string => (value < 10 ? `0${value}` : String(value));
  const underAnHour = `${two(Math.floor(seconds / 60) % 60)}:${two(seconds % 60)}`;
  return seconds < 3600 ? underAnHour : `${Math.floor(seconds / 3600)}:${underAnHour}`;
}
