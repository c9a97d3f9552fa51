import type { PublicWorking } from "#contract/spectators.ts";
import { POINT } from "#domain/points/units.ts";
import { refuseMissing } from "#domain/refusal.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { ListedNight, Reckoning, TableRow } from "../reckoning.ts";
import type { Scope } from "../scope.ts";
import { currentSeasonOf, movementOf } from "../views.ts";
import { linesOfPlayer } from "./standings.ts";

const ROWS_SENT = 100;

// Anyone on the Wi-Fi can read these: no ids of players, and no reasons for adjustments.

export function addPublicRoutes(router: Router, scope: Scope): void {
  const { topics, store, reckoner, players } = scope;
  const shownOf = ({ rows }: Reckoning): TableRow[] =>
    rows.slice(0, ROWS_SENT).filter(({ isGuest }) => !isGuest);

  function workingOf({ scored, row: season }: Reckoning, row: TableRow): PublicWorking {
    const { total } = season.rules;
    return {
      name: players.publicNameOf(row.playerId),
      points: row.total / POINT,
      bestOf: total.method === "best" ? total.count : null,
      formula: total.method === "formula" ? total.formula : null,
      adjustments: row.extra / POINT,
      nights: row.played.map(({ night, place, points, isCounted }) => {
        const { name, date, lines } = scored[night] as ListedNight;
        return {
          name,
          date,
          place,
          isCounted,
          points: points / POINT,
          players: lines.filter((line) => line.place !== null).length,
        };
      }),
    };
  }

  /** A season that has only just opened has no table, so the last one stays up until it does. */
  function shownSeasonOf(leagueId: string): Reckoning | undefined {
    const current = currentSeasonOf(scope, leagueId);
    if (!current) return undefined;
    const last = store.seasonsOf(leagueId).find(({ startsOn }) => startsOn < current.startsOn);
    return reckoner.of(last && reckoner.of(current.id).scored.length === 0 ? last.id : current.id);
  }

  topics.define("leagues", () => ({ revision: store.revision() }));
  topics.define("standings", () => ({
    items: store.leagues().flatMap(({ id, name, isPublic }) => {
      const reckoning = isPublic ? shownSeasonOf(id) : undefined;
      if (!reckoning) return [];
      const rows = shownOf(reckoning).map((row) => ({
        rank: row.rank ?? 0,
        name: players.publicNameOf(row.playerId),
        points: row.total / POINT,
        played: row.played.length,
        // After the first night everyone is new, which is no news.
        movement: reckoning.scored.length > 1 ? movementOf(row) : 0,
      }));
      return [
        {
          id,
          name: `${name} · ${reckoning.row.name}`,
          seasonId: reckoning.row.id,
          minNights: reckoning.row.rules.minNights,
          rows,
        },
      ];
    }),
  }));

  router.answer("GET /seasons/{id}/public/standings/{line}", ({ params }) => {
    const season = store.findSeason(params.id);
    if (!season || !store.league(season.leagueId).isPublic) refuseMissing("season");
    const reckoning = reckoner.of(season.id);
    return workingOf(reckoning, shownOf(reckoning)[Number(params.line) - 1] ?? refuseMissing("standing"));
  });

  router.answer("GET /play/me/standings", ({ phone, query }) =>
    pageOfList(linesOfPlayer(scope, phone.playerId), query, ({ reckoning, row }) => ({
      ...workingOf(reckoning, row),
      leagueName: store.league(reckoning.row.leagueId).name,
      seasonName: reckoning.row.name,
      rank: row.rank,
      ranked: reckoning.rows.filter(({ isGuest }) => !isGuest).length,
    })),
  );
}
