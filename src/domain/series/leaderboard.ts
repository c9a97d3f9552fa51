import { describeProblem } from "../formula/fault.ts";
import type { NightRecord } from "../history/record.ts";
import { linesOf, type Line } from "../leagues/lines.ts";
import type { Rules } from "../leagues/rules.ts";
import { tableOf, type Row } from "../leagues/table.ts";
import { groupBy, sumOf } from "../lists.ts";
import { scoreNight } from "../points/score.ts";

/** A scored night. Its lines have the ids that its venue knows the players by. */
export interface Qualifier {
  venueId: string;
  tournamentId: string;
  atMs: number;
  currency: NightRecord["currency"];
  lines: readonly Line[];
}

/** `playerId` is who they are across venues, and `played` counts in the nights that were given. */
export interface Standing extends Row {
  rank: number;
  previousRank: number | null;
  /** Where they played, their home first: most nights, then most points, then the earliest. */
  venueIds: string[];
}

/** The formula alone gives the points: what a venue adds for its own leagues would tilt the table. */
export function scoreQualifier(
  record: NightRecord,
  formula: string,
): { lines: Line[] } | { problem: string } {
  const scored = scoreNight(record, { formula });
  if ("problem" in scored) return { problem: describeProblem(formula, scored.problem) };
  const scores = scored.scores.map((score) => ({ ...score, points: score.parts.formula }));
  return { lines: linesOf(record, scores, record.currency.code).filter(({ place }) => place !== null) };
}

/** `nights` are oldest first. */
export function leaderboardOf(
  rules: Rules,
  nights: readonly Qualifier[],
  whoIs: (venueId: string, playerId: string) => string,
): { standings: Standing[] } | { problem: string } {
  const currency = nights[0]?.currency;

  function linesIn({ venueId, lines, currency: { code } }: Qualifier): Line[] {
    // Sums never mix currencies.
    const money = code === currency?.code ? {} : { spent: 0, prize: 0, bountyWon: 0 };
    const best = new Map<string, Line>();
    for (const line of lines.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))) {
      const playerId = whoIs(venueId, line.playerId);
      // Someone who played under two records has one result: the better.
      if (!best.has(playerId)) best.set(playerId, { ...line, ...money, playerId });
    }
    return [...best.values()];
  }

  function venuesOf({ played }: Row): string[] {
    const pointsIn = (each: Row["played"]): number => sumOf(each, ({ points }) => points);
    return [...groupBy(played, ({ night }) => nights[night]?.venueId ?? "")]
      .sort(([, a], [, b]) => b.length - a.length || pointsIn(b) - pointsIn(a))
      .map(([venueId]) => venueId);
  }

  const table = tableOf({
    ...{ rules, adjustments: [], isGuest: () => false, exponent: currency?.exponent ?? 0 },
    nights: nights.map((night) => ({ ...night, lines: linesIn(night) })),
  });
  if ("problem" in table)
    return { problem: describeProblem("formula" in rules.total ? rules.total.formula : "", table.problem) };
  return { standings: table.rows.map((row) => ({ ...row, rank: row.rank ?? 0, venueIds: venuesOf(row) })) };
}
