import type { AdjustmentView, LeagueView, SeasonNight, SeasonView } from "#contract/leagues.ts";
import type { SortedFigure, Standing } from "#contract/standings.ts";
import { nightDateOf } from "#domain/history/dates.ts";
import { countOf, type Played } from "#domain/leagues/tally.ts";
import { sumOf } from "#domain/lists.ts";
import { POINT } from "#domain/points/units.ts";
import { instant } from "#leaf/platform/index.ts";
import type { ListedNight, TableRow } from "./reckoning.ts";
import type { Scope } from "./scope.ts";
import { covers } from "./store.ts";
import type { AdjustmentRow, LeagueRow, SeasonRow } from "./tables.ts";

export function currentSeasonOf({ store, machine, venue }: Scope, leagueId: string): SeasonRow | undefined {
  const today = nightDateOf(machine.wallMs(), venue.get().timeZone);
  const all = store.seasonsOf(leagueId);
  return (
    all.find((each) => covers(each, today)) ?? all.find(({ startsOn }) => startsOn <= today) ?? all.at(-1)
  );
}

export function seasonView({ store, reckoner, players }: Scope, id: string): SeasonView {
  const { row, nights, scored, rows } = reckoner.of(id);
  const { archivedGuests, ...season } = row;
  const leader = rows.find(({ rank }) => rank === 1);
  return {
    ...season,
    leagueName: store.league(row.leagueId).name,
    isArchived: archivedGuests !== null,
    nights: scored.length,
    blockedNights: nights.filter(({ status }) => status === "blocked").length,
    leader: leader
      ? { playerId: leader.playerId, name: players.nameOf(leader.playerId), total: leader.total / POINT }
      : null,
  };
}

export function leagueView(scope: Scope, league: LeagueRow): LeagueView {
  return {
    ...league,
    currentSeasonId: currentSeasonOf(scope, league.id)?.id ?? null,
    seasons: scope.store.seasonsOf(league.id).map(({ id }) => seasonView(scope, id)),
  };
}

export function nightView({ store, players }: Scope, night: ListedNight): SeasonNight {
  const { seasonId, tournamentId, name, date, formula, weight, status, problem, lines } = night;
  const { name: seasonName, leagueId } = store.season(seasonId);
  const winner = lines.find(({ place }) => place === 1);
  return {
    ...{ seasonId, seasonName, leagueId, tournamentId, name, date, formula, weight, status },
    leagueName: store.league(leagueId).name,
    players: lines.filter(({ place }) => place !== null).length,
    winner: winner ? players.nameOf(winner.playerId) : null,
    problem: problem && {
      ...{ message: problem.message, from: problem.from, to: problem.to },
      playerName: problem.playerId && players.nameOf(problem.playerId),
    },
  };
}

export function adjustmentView({ players, operators }: Scope, row: AdjustmentRow): AdjustmentView {
  const { id, tournamentId, reason } = row;
  return {
    ...{ id, tournamentId, reason },
    playerId: players.keptIdOf(row.playerId),
    name: players.nameOf(row.playerId),
    points: row.points / POINT,
    at: instant(row.atMs),
    by: operators.nameOf(row.operatorId),
  };
}

export const movementOf = ({ rank, previousRank }: TableRow): number | null =>
  rank === null || previousRank === null ? null : previousRank - rank;

export function figuresOf(row: TableRow): Record<SortedFigure, number> {
  const sum = (figureOf: (night: Played) => number): number => sumOf(row.played, figureOf);
  const placed = (wanted: number): number => countOf(row, ({ place }) => place === wanted);
  return {
    played: row.played.length,
    knockouts: Math.round(sum(({ knockouts }) => knockouts) * 1e4) / 1e4,
    ...{ firsts: placed(1), seconds: placed(2), thirds: placed(3) },
    bubbles: countOf(row, ({ isBubble }) => isBubble),
    lasts: countOf(row, ({ isLast }) => isLast),
    cashes: countOf(row, ({ isCash }) => isCash),
    finalTables: countOf(row, ({ isFinalTable }) => isFinalTable),
    spent: sum(({ spent }) => spent),
    prizes: sum(({ prize }) => prize),
    bounties: sum(({ bountyWon }) => bountyWon),
  };
}

export function standingView({ players }: Pick<Scope, "players">, row: TableRow): Standing {
  const { playerId, rank, isGuest, isQualified, played } = row;
  const { name, publicName } = players.get(playerId);
  return {
    ...{ playerId, name, publicName, rank, isGuest, isQualified },
    movement: movementOf(row),
    total: row.total / POINT,
    points: (sumOf(played, ({ points }) => points) + row.extra) / POINT,
    adjustments: row.adjusted / POINT,
    ...figuresOf(row),
  };
}
