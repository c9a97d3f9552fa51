import { invalid } from "../../refusal.ts";
import type { Learning } from "../forecast/ending.ts";
import type { Length } from "../forecast/time-left.ts";
import type { Level } from "../levels.ts";
import { cautionsFor, whatToChange } from "./advice.ts";
import { ladderFor } from "./ladder.ts";
import { chipsInPlay, type Wish } from "./request.ts";
import { trim, withColourUps } from "./schedule.ts";
import { search } from "./search.ts";

export interface Design {
  levels: Level[];
  levelMinutes: number;
  chipsInPlay: number;
  length: Length;
  cautions: string[];
}

/** A structure that ends on time, or a refusal at the field to change. */
export function designStructure(wish: Wish, denominations: readonly number[], learning: Learning): Design {
  const chipValues = denominations.toSorted((a, b) => a - b);
  const ladder = ladderFor(chipValues);
  const best = search(wish, ladder, learning);
  if (!best) {
    throw invalid([
      whatToChange(wish, Math.min(...chipValues), (change) =>
        search({ ...wish, ...change }, ladder, learning),
      ),
    ]);
  }

  const { rows, levelMinutes, length } = best;
  const chips = chipsInPlay(wish);
  const endMinutes = Math.max(length.expectedMinutes, wish.targetDurationMinutes);
  const levels = withColourUps(trim(rows, endMinutes, chips), chipValues);
  return { levels, levelMinutes, chipsInPlay: chips, length, cautions: cautionsFor(best) };
}
