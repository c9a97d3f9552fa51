import { groupBy } from "../lists.ts";
import type { Qualifying } from "./terms.ts";

export interface Contender {
  rank: number;
  homeVenueId: string;
  /** False for whoever is short of nights, has declined or was erased. The next takes their seat. */
  canGo: boolean;
}

export interface Seat {
  /** The venue whose seat it is; null for one of the overall seats. */
  venueId: string | null;
  /** Level with others for the last seat. No rule parts them, so they all have one. */
  isTied: boolean;
}

function cut<Each extends Contender>(ranked: Each[], seats: number, venueId: string | null): [Each, Seat][] {
  if (seats === 0) return [];
  const lastRank = ranked[seats - 1]?.rank ?? Infinity;
  const through = ranked.filter(({ rank }) => rank <= lastRank);
  return through.map((each) => [each, { venueId, isTied: through.length > seats && each.rank === lastRank }]);
}

/** Who plays the final, from a table in its order. A player competes for their home venue's seats alone. */
export function fieldOf<Each extends Contender>(
  table: readonly Each[],
  { overall, perVenue }: Qualifying,
): Map<Each, Seat> {
  const able = table.filter(({ canGo }) => canGo);
  const top = new Map(cut(able, overall, null));
  const rest = groupBy(
    able.filter((each) => !top.has(each)),
    ({ homeVenueId }) => homeVenueId,
  );
  return new Map([...top, ...[...rest].flatMap(([venueId, ranked]) => cut(ranked, perVenue, venueId))]);
}
