import { playPosition, type Anchor, type Timed } from "#domain/tournament/clock/arithmetic.ts";

const NOTICE_MS = 3_600_000;

export interface ScheduleRow<Row> {
  level: Row;
  /** The number that players see; a break has none. */
  number: number | null;
  /** Running time until it begins, or null once it has. */
  inMs: number | null;
}

export function scheduleOf<Row extends Timed>(clock: Anchor, levels: readonly Row[]): ScheduleRow<Row>[] {
  let rounds = 0;
  let nextMs = clock.extraBreakMs + clock.remainingMs;
  return levels.map((level, position) => {
    const number = level.levelType === "round" ? ++rounds : null;
    if (position <= clock.position) return { level, number, inMs: clock.state === "idle" ? 0 : null };
    const inMs = nextMs;
    nextMs += level.durationSeconds * 1000;
    return { level, number, inMs };
  });
}

/** Time until the last level ends, once it is within an hour or two levels; zero after it has; else null. */
export function runningOutMs(clock: Anchor, levels: readonly Timed[]): number | null {
  const rounds = scheduleOf(clock, levels)
    .slice(playPosition(levels, clock.position))
    .filter(({ number }) => number !== null);
  const last = rounds.at(-1);
  if (!last) return 0;
  const endMs =
    last.inMs === null
      ? clock.extraBreakMs + clock.remainingMs
      : last.inMs + last.level.durationSeconds * 1000;
  return rounds.length <= 2 || endMs <= NOTICE_MS ? endMs : null;
}
