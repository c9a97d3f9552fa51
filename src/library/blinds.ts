import {
  countdownMs,
  isOnBreak,
  levelAt,
  nextPosition,
  playPosition,
  type Anchor,
  type Timed,
} from "#domain/tournament/clock/arithmetic.ts";

/** What the engine's state and the client's store both say of where the clock stands. */
export function blindsAt<Row extends Timed>(
  clock: Anchor,
  levels: readonly Row[],
): { blinds: Row; nextBlinds: Row | null; isOnBreak: boolean; breakRemainingMs: number | null } {
  const inPlay = playPosition(levels, clock.position);
  const onBreak = isOnBreak(clock, levels);
  return {
    blinds: levelAt(levels, inPlay),
    nextBlinds: levels[nextPosition(levels, inPlay, "round")] ?? null,
    isOnBreak: onBreak,
    breakRemainingMs: onBreak ? countdownMs(clock, levels) : null,
  };
}
