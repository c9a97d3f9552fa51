import { eq } from "drizzle-orm";
import type { NightWorking, StandingWorking } from "#contract/standings.ts";
import type { NamedValue } from "#domain/formula/run.ts";
import { decidingTieBreak } from "#domain/leagues/table.ts";
import { POINT } from "#domain/points/units.ts";
import { refuseMissing } from "#domain/refusal.ts";
import type { ListedNight } from "./reckoning.ts";
import type { Scope } from "./scope.ts";
import { seasonNights } from "./tables.ts";
import { adjustmentView, standingView } from "./views.ts";

const MOST_TIES = 10;

const listed = (values: NamedValue[] = []): NightWorking["inputs"] =>
  values.map(({ name, value }) => ({ name, value: typeof value === "object" ? [...value] : value }));

/** How each of one player's figures came about. */
export function workingOf(scope: Scope, seasonId: string, anyId: string): StandingWorking {
  const { db, reckoner, players, adjustments } = scope;
  const { rows, scored, season } = reckoner.of(seasonId);
  const ids = players.idsOf(anyId);
  const row = rows.find(({ playerId }) => playerId === ids[0]) ?? refuseMissing("standing");
  const scoresOf = new Map(
    db
      .select({ tournamentId: seasonNights.tournamentId, scores: seasonNights.scores })
      .from(seasonNights)
      .where(eq(seasonNights.seasonId, seasonId))
      .all()
      .map(({ tournamentId, scores }) => [
        tournamentId,
        scores.find(({ playerId }) => ids.includes(playerId)),
      ]),
  );

  const nights = row.played.map(({ playerId: _, night, isCash: __, ...played }): NightWorking => {
    const { tournamentId, name, date, formula, weight, lines } = scored[night] as ListedNight;
    const score = scoresOf.get(tournamentId);
    const part = (key: keyof NightWorking["parts"]): number => score?.parts[key] ?? 0;
    const byHand = played.points - (score?.points ?? 0);
    return {
      ...{ ...played, tournamentId, name, date, formula, weight },
      points: played.points / POINT,
      players: lines.filter(({ place }) => place !== null).length,
      parts: {
        formula: part("formula") / POINT,
        knockouts: part("knockouts") / POINT,
        purchases: part("purchases") / POINT,
        prizes: part("prizes") / POINT,
        adjustment: (part("adjustment") + byHand) / POINT,
      },
      inputs: listed(score?.inputs),
      assigned: listed(score?.assigned),
    };
  });

  const rivals = rows.filter(
    (other) =>
      other !== row && other.total === row.total && other.isQualified === row.isQualified && !other.isGuest,
  );
  return {
    standing: standingView(scope, row),
    previousRank: row.previousRank,
    nights,
    adjustments: adjustments
      .of(seasonId)
      .filter(({ playerId }) => ids.includes(playerId))
      .map((adjustment) => adjustmentView(scope, adjustment)),
    total: {
      rule: season.rules.total,
      fromNights: row.fromNights / POINT,
      inputs: listed(row.inputs),
      assigned: listed(row.assigned),
    },
    ties: (row.isGuest ? [] : rivals.slice(0, MOST_TIES)).map((other) => ({
      name: players.nameOf(other.playerId),
      isAhead: (other.rank ?? 0) < (row.rank ?? 0),
      decidedBy: decidingTieBreak(season, row, other),
    })),
  };
}
