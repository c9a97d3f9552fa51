import type { Level } from "../../structures/levels.ts";
import { durationMsAt, levelAt, levelNumberAt, positionOfLevel, type Anchor } from "./arithmetic.ts";

function stakesOf({ levelType, gameType, smallBlind, bigBlind, limits, stud }: Level): string {
  return JSON.stringify([levelType, gameType, smallBlind, bigBlind, limits, stud]);
}

/** Where a row went in an edited schedule: the row with its stakes, else the level with its number. */
function follow(position: number, before: readonly Level[], after: readonly Level[]): number {
  const row = before[position];
  if (!row) return after.length;
  if (row.levelType === "break") {
    const roundBefore = before.findLastIndex(
      (level, index) => index < position && level.levelType === "round",
    );
    const next = roundBefore < 0 ? 0 : follow(roundBefore, before, after) + 1;
    const sameBreak = next + (position - roundBefore - 1);
    return after[sameBreak]?.levelType === "break" ? sameBreak : Math.min(next, after.length);
  }
  const numbered = positionOfLevel(after, levelNumberAt(before, position));
  const byNumber = numbered < 0 ? after.findLastIndex((level) => level.levelType === "round") : numbered;
  // With as many levels as before, stakes were retyped in place; otherwise rows came or went around this one.
  if (levelNumberAt(before, before.length) === levelNumberAt(after, after.length)) return byNumber;
  const stakes = stakesOf(row);
  const twins = after.flatMap((level, index) => (stakesOf(level) === stakes ? [index] : []));
  return twins.sort((a, b) => Math.abs(a - byNumber) - Math.abs(b - byNumber))[0] ?? byNumber;
}

/** The clock after an edit of the schedule: the same level, with the same time left. */
export function keepPlace(clock: Anchor, before: readonly Level[], after: readonly Level[]): Anchor {
  if (clock.state === "idle") return { ...clock, position: 0, remainingMs: durationMsAt(after, 0) };
  const row = before[clock.position];
  if (row) {
    const position = follow(clock.position, before, after);
    // When the break under way is taken out, the next level is played in full.
    const isSameKind = levelAt(after, position).levelType === row.levelType;
    return {
      ...clock,
      position,
      remainingMs: isSameKind ? clock.remainingMs : durationMsAt(after, position),
    };
  }

  // The last level was repeating: levels added after it come next.
  const lastRound = follow(
    before.findLastIndex((level) => level.levelType === "round"),
    before,
    after,
  );
  const hasMore = after.some((level, index) => index > lastRound && level.levelType === "round");
  return { ...clock, position: hasMore ? lastRound : after.length };
}
