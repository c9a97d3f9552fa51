import type { Anchor } from "../../tournament/clock/arithmetic.ts";
import type { Level } from "../levels.ts";

/** One level's change of length. The big blind tells whether the row is still the same level. */
export interface Cut {
  position: number;
  bigBlind: number;
  fromSeconds: number;
  toSeconds: number;
}

function isAhead({ state, position }: Anchor, row: number): boolean {
  return state === "idle" || row > position;
}

/** Every level of play that has yet to begin and is longer than `levelMinutes`. */
export function cutsTo(levels: readonly Level[], clock: Anchor, levelMinutes: number): Cut[] {
  const toSeconds = levelMinutes * 60;
  return levels.flatMap(({ levelType, bigBlind, durationSeconds }, position) =>
    levelType === "round" && isAhead(clock, position) && durationSeconds > toSeconds
      ? [{ position, bigBlind, fromSeconds: durationSeconds, toSeconds }]
      : [],
  );
}

/** The reverse of the cuts, less any level that has begun or been edited since. */
export function reversalOf(levels: readonly Level[], clock: Anchor, cuts: readonly Cut[]): Cut[] {
  return cuts
    .filter(({ position, bigBlind, toSeconds }) => {
      const row = levels[position];
      const isSame =
        row?.levelType === "round" && row.bigBlind === bigBlind && row.durationSeconds === toSeconds;
      return isSame && isAhead(clock, position);
    })
    .map((cut) => ({ ...cut, fromSeconds: cut.toSeconds, toSeconds: cut.fromSeconds }));
}

export function withCuts(levels: readonly Level[], cuts: readonly Cut[]): Level[] {
  const seconds = new Map(cuts.map(({ position, toSeconds }) => [position, toSeconds]));
  return levels.map((level, position) => ({
    ...level,
    durationSeconds: seconds.get(position) ?? level.durationSeconds,
  }));
}
