import { setImmediate } from "node:timers/promises";
import { eq, inArray } from "drizzle-orm";
import {
  MAX_CHARTED_NIGHTS,
  type GridRow,
  type SeasonChart,
  type SortedFigure,
} from "#contract/standings.ts";
import { attempt } from "#domain/formula/fault.ts";
import { rowsOf } from "#domain/leagues/table.ts";
import { after } from "#domain/leagues/tally.ts";
import { POINT } from "#domain/points/units.ts";
import { fold } from "#domain/words.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { resultTable } from "../../tournaments/index.ts";
import type { ListedNight, Reckoning, TableRow } from "../reckoning.ts";
import type { Scope } from "../scope.ts";
import { seasonNights } from "../tables.ts";
import { figuresOf, standingView } from "../views.ts";
import { workingOf } from "../working.ts";

const headOf = ({ tournamentId, name, date }: ListedNight): SeasonChart["nights"][number] => ({
  tournamentId,
  name,
  date,
});

export function cellsOf({ scored }: Reckoning, { played }: TableRow): GridRow["cells"] {
  const cells: GridRow["cells"] = scored.map(() => null);
  for (const { night, points, place, isCounted } of played)
    cells[night] = { points: points / POINT, place, isCounted };
  return cells;
}

function mostFirst(rows: readonly TableRow[], figure: SortedFigure): TableRow[] {
  return rows
    .map((row) => ({ row, value: figuresOf(row)[figure] }))
    .sort((a, b) => b.value - a.value)
    .map(({ row }) => row);
}

/** A player's line in each season that they have played, newest first. */
export function linesOfPlayer(
  { db, players, reckoner }: Scope,
  anyId: string,
): { reckoning: Reckoning; row: TableRow }[] {
  const ids = players.idsOf(anyId);
  return db
    .selectDistinct({ seasonId: seasonNights.seasonId })
    .from(resultTable)
    .innerJoin(seasonNights, eq(seasonNights.tournamentId, resultTable.tournamentId))
    .where(inArray(resultTable.playerId, ids))
    .all()
    .map(({ seasonId }) => reckoner.of(seasonId))
    .sort((a, b) => b.row.startsOn.localeCompare(a.row.startsOn))
    .flatMap((reckoning) =>
      reckoning.rows.filter(({ playerId }) => playerId === ids[0]).map((row) => ({ reckoning, row })),
    );
}

export function addStandingRoutes(router: Router, scope: Scope): void {
  const { store, reckoner, players } = scope;

  router.answer("GET /seasons/{id}/standings", ({ params, query }) => {
    const { rows, problem } = reckoner.of(params.id);
    const sought = fold(query.q ?? "");
    const found = sought
      ? rows.filter(({ playerId }) => fold(players.nameOf(playerId)).includes(sought))
      : rows;
    const sorted = query.sort ? mostFirst(found, query.sort) : found;
    return { ...pageOfList(sorted, query, (row) => standingView(scope, row)), total: found.length, problem };
  });

  router.answer("GET /seasons/{id}/standings/{playerId}", ({ params }) =>
    workingOf(scope, params.id, params.playerId),
  );

  router.answer("GET /seasons/{id}/grid", ({ params, query }) => {
    const reckoning = reckoner.of(params.id);
    const { rows, problem, scored } = reckoning;
    const page = pageOfList(rows, query, (row) => ({
      ...{ playerId: row.playerId, rank: row.rank, isGuest: row.isGuest, total: row.total / POINT },
      name: players.nameOf(row.playerId),
      cells: cellsOf(reckoning, row),
    }));
    return { ...page, total: rows.length, problem, nights: scored.map(headOf) };
  });

  router.answer("GET /seasons/{id}/chart", async ({ params, query }) => {
    const { rows, scored, season } = reckoner.of(params.id);
    const wanted = query.playerId === undefined ? undefined : players.keptIdOf(query.playerId);
    const lines = rows
      .filter(({ playerId, isGuest }, index) => playerId === wanted || (index < query.top && !isGuest))
      .map(({ playerId }): SeasonChart["lines"][number] => ({
        playerId,
        name: players.nameOf(playerId),
        totals: [],
        ranks: [],
      }));
    const from = Math.max(0, scored.length - MAX_CHARTED_NIGHTS);
    for (let count = from + 1; count <= scored.length; count++) {
      const then = attempt(() => rowsOf(after(season, count)));
      for (const { playerId, totals, ranks } of lines) {
        const row = "result" in then ? then.result.find((each) => each.playerId === playerId) : undefined;
        totals.push(row ? row.total / POINT : null);
        ranks.push(row?.rank ?? null);
      }
      // A table for each night adds up, so the desk gets its turn between them.
      await setImmediate();
    }
    return { nights: scored.slice(from).map(headOf), lines };
  });

  router.answer("GET /players/{id}/standings", ({ params, query }) =>
    pageOfList(linesOfPlayer(scope, params.id), query, ({ reckoning: { row: season }, row }) => ({
      ...standingView(scope, row),
      ...{ seasonId: season.id, seasonName: season.name, leagueId: season.leagueId },
      leagueName: store.league(season.leagueId).name,
    })),
  );
}
