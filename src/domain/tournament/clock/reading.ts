import type { Cutoff } from "../../structures/cutoff.ts";
import type { Tournament } from "../state.ts";
import {
  advance,
  clockAt,
  countdownMs,
  isOnBreak,
  msUntilPosition,
  nextPosition,
  positionOfLevel,
  type Anchor,
} from "./arithmetic.ts";

/** Hand-for-hand only a break runs: the clock stops as it ends, less what the last hand still owes. */
export function readClock({ clock, settings: { levels }, handForHand }: Tournament, nowMs: number): Anchor {
  if (!handForHand) return clockAt(clock, levels, nowMs);
  const breakEndsMs = clock.serverTimeMs + (isOnBreak(clock, levels) ? countdownMs(clock, levels) : 0);
  const reading = clockAt(clock, levels, Math.min(nowMs, breakEndsMs));
  const serverTimeMs = Math.max(nowMs, clock.serverTimeMs);
  if (isOnBreak(reading, levels)) return { ...reading, serverTimeMs };
  const carriedMs = Math.min(handForHand.carriedMs, reading.remainingMs - 1);
  return { ...advance(reading, levels, carriedMs), state: "paused", serverTimeMs };
}

/** Running time until a numbered level is over, and with it any break that follows. Infinity if it never is. */
export function msUntilLevelEnds(
  tournament: Tournament,
  clock: Anchor,
  level: number,
  throughBreak: boolean,
): number {
  if (level === 0) return 0;
  const { levels } = tournament.settings;
  const position = positionOfLevel(levels, level);
  if (position < 0) return Infinity;
  if (!throughBreak) return msUntilPosition(clock, levels, position + 1);
  const nextRound = nextPosition(levels, position, "round");
  return msUntilPosition(clock, levels, nextRound < 0 ? levels.length : nextRound);
}

/** Running time until a cut-off: zero once it has passed, Infinity if only the director ends it. */
export function msUntilCutoff(tournament: Tournament, cutoff: Cutoff, nowMs: number): number {
  const clock = readClock(tournament, nowMs);
  const { untilLevel, untilMinutes, throughBreak } = cutoff;
  return Math.min(
    untilLevel === null ? Infinity : msUntilLevelEnds(tournament, clock, untilLevel, throughBreak),
    untilMinutes === null ? Infinity : Math.max(0, untilMinutes * 60_000 - clock.elapsedMs),
  );
}
