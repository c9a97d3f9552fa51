import { range } from "../../../lists.ts";
import { shuffle } from "../../../random.ts";
import type { RoundFormat } from "./plan.ts";

/** The first round leaves a power of two. After it, the winners of neighbouring matches meet. */
export const headsUp: RoundFormat = {
  plan(players) {
    const through = 2 ** Math.floor(Math.log2(players - 1));
    return { players, through, byes: 2 * through - players };
  },
  pair(entryIds, { through, byes }, isFirst, random) {
    const order = isFirst ? shuffle(entryIds, random) : [...entryIds];
    // Spread evenly, the byes make neither half of the bracket the softer.
    const byesBefore = (match: number): number => Math.floor((match * byes) / through);
    return range(0, through - 1).map((match) =>
      order.splice(0, byesBefore(match + 1) > byesBefore(match) ? 1 : 2),
    );
  },
  seatsPerTable: () => 2,
};
