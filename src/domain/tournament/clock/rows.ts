import { isOnBreak, levelAt, levelNumberAt, rowInForce, type Anchor, type Timed } from "./arithmetic.ts";

/** Where "next" leads, or null from the last level. A break at the very end leads back to that level. */
export function positionAfter(levels: readonly Timed[], position: number): number | null {
  return position + 1 < levels.length || levelAt(levels, position).levelType === "break"
    ? position + 1
    : null;
}

/** Where "previous" leads, or null from the first row. */
export function positionBefore(levels: readonly Timed[], position: number): number | null {
  const row = rowInForce(levels, position);
  return row > 0 ? row - 1 : null;
}

/** "level 3" or "the break". */
export function rowInWords(clock: Anchor, levels: readonly Timed[]): string {
  return isOnBreak(clock, levels) ? "the break" : `level ${levelNumberAt(levels, clock.position)}`;
}
