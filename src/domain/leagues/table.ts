import { attempt, type FormulaProblem } from "../formula/fault.ts";
import { sumOf } from "../lists.ts";
import type { TieBreak } from "./rules.ts";
import { after, countOf, talliesOf, type Season, type Tally } from "./tally.ts";

export interface Row extends Tally {
  /** Null for a guest. */
  rank: number | null;
  isGuest: boolean;
  isQualified: boolean;
}

export type Table = { rows: (Row & { previousRank: number | null })[] } | { problem: FormulaProblem };

type Compare = (a: Tally, b: Tally) => number;

const most =
  (figureOf: (tally: Tally) => number): Compare =>
  (a, b) =>
    figureOf(b) - figureOf(a);

/** Most wins, then most seconds, and so on. */
function countBack(a: Tally, b: Tally): number {
  const [one = [], other = []] = [a, b].map(({ played }) =>
    played.map(({ place }) => place).sort((x, y) => x - y),
  );
  for (let index = 0; index < Math.max(one.length, other.length); index++) {
    const gap = (one[index] ?? Number.MAX_SAFE_INTEGER) - (other[index] ?? Number.MAX_SAFE_INTEGER);
    if (gap !== 0) return gap;
  }
  return 0;
}

/** The latest night that either played: being there beats being away, and then the better place wins. */
function latestNight(a: Tally, b: Tally): number {
  const [one, other] = [a.played.at(-1), b.played.at(-1)];
  return (other?.night ?? -1) - (one?.night ?? -1) || (one?.place ?? 0) - (other?.place ?? 0);
}

/** Below zero where the first is ahead. */
const TIE_BREAKERS: Record<TieBreak, Compare> = {
  wins: most((tally) => countOf(tally, ({ place }) => place === 1)),
  bestPlaces: countBack,
  // Shared knockouts are fractions, whose sums differ by binary dust.
  knockouts: most(({ played }) => Math.round(sumOf(played, ({ knockouts }) => knockouts) * 1e4)),
  played: most(({ played }) => played.length),
  fewestPlayed: most(({ played }) => -played.length),
  bestNight: most(({ played }) => Math.max(-Number.MAX_SAFE_INTEGER, ...played.map(({ points }) => points))),
  latestNight,
};

export function decidingTieBreak({ rules }: Pick<Season, "rules">, a: Tally, b: Tally): TieBreak | null {
  return rules.tieBreaks.find((name) => TIE_BREAKERS[name](a, b) !== 0) ?? null;
}

/** The qualified, then those short of nights, then guests. Throws the fault of a formula for totals. */
export function rowsOf(season: Season): Row[] {
  const rows = talliesOf(season).map((tally): Row =>
    Object.assign(tally, {
      rank: null,
      isGuest: season.isGuest(tally.playerId),
      isQualified: tally.played.length >= season.rules.minNights,
    }),
  );
  const groupOf = ({ isGuest, isQualified }: Row): number => (isGuest ? 2 : Number(!isQualified));
  function compare(a: Row, b: Row): number {
    const gap = groupOf(a) - groupOf(b) || b.total - a.total;
    const tieBreak = gap === 0 ? decidingTieBreak(season, a, b) : null;
    return tieBreak ? TIE_BREAKERS[tieBreak](a, b) : gap;
  }
  rows.sort(compare);
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    if (!row.isGuest) row.rank = above && compare(above, row) === 0 ? above.rank : index + 1;
  }
  return rows;
}

export function tableOf(season: Season): Table {
  const now = attempt(() => rowsOf(season));
  if ("problem" in now) return now;
  const before = attempt(() => rowsOf(after(season, Math.max(0, season.nights.length - 1))));
  const ranks = new Map(
    "result" in before ? before.result.map(({ playerId, rank }) => [playerId, rank]) : [],
  );
  return {
    rows: now.result.map((row) => Object.assign(row, { previousRank: ranks.get(row.playerId) ?? null })),
  };
}
