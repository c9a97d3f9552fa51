import { dealEvenly } from "../restarts/deal.ts";
import type { RoundFormat } from "./plan.ts";

/** Each round is a fresh draw, on the fewest tables that seat it. */
export const shootout: RoundFormat = {
  plan(players, { seating, format }, isFirst) {
    const asked = isFirst ? Math.min(format.shootout.tables ?? 1, Math.floor(players / 2)) : 1;
    const through = Math.max(asked, Math.ceil(players / seating.seatsPerTable));
    return { players, through, byes: Math.max(0, 2 * through - players) };
  },
  pair: (entryIds, { through }, _, random) => dealEvenly(entryIds, through, random),
  seatsPerTable: ({ seating }) => seating.seatsPerTable,
};
