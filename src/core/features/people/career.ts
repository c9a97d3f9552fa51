import type { CareerNight, Placing } from "#contract/core/careers.ts";
import type { StatisticsView } from "#contract/profiles.ts";
import { statisticsOf } from "#leaf/features/profiles/index.ts";
import { takeView } from "#leaf/features/tournaments/index.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { tiesOf } from "./identities.ts";
import { linksOf, withIds, type Linked } from "./links.ts";
import type { Scope } from "./scope.ts";

// Worked out on reading, from the venues' nights and tables, so it follows every correction and restore.

export const venuesOf = async (tx: Tx, personId: string): Promise<Linked[]> =>
  withIds(tx, await linksOf(tx, personId));

/** Newest first. */
export async function historyOf(tx: Tx, venues: Linked[]): Promise<CareerNight[]> {
  const pairs = venues.flatMap(({ venueId, playerIds }) => playerIds.map((playerId) => [venueId, playerId]));
  const rows = await tx.rows<Omit<CareerNight, "won" | "net">>(
    `SELECT tournament_id, nights.name, venues.name AS venue_name, at, currency, field_size, is_final_table,
       place, entries, rebuys, add_ons, knockouts, spent, prize, bounty_won, side_prizes
     FROM unnest($1::uuid[], $2::text[]) AS own (venue_id, player_id)
     JOIN night_results USING (venue_id, player_id) JOIN nights USING (venue_id, tournament_id)
     JOIN venues USING (venue_id) ORDER BY at DESC, nights.name DESC, tournament_id`,
    [pairs.map(([venueId]) => venueId), pairs.map(([, playerId]) => playerId)],
  );
  return rows.map((row) => {
    const { won, net } = takeView({ ...row, points: 0 });
    return { ...row, won, net };
  });
}

export const recordOver = (history: CareerNight[]): StatisticsView =>
  statisticsOf(history.map((night) => ({ ...night, points: 0 })));

async function seasonsAt({ records }: Scope, tx: Tx, venue: Linked): Promise<[string, Placing][]> {
  const { venueId, venueName, playerId, playerIds } = venue;
  // A table has one line for a merged pair, which would be another person's too.
  if ((await tiesOf(tx, venueId, [playerId]))[0]?.isDisputed) return [];
  const sql = "SELECT season_id FROM season_players WHERE venue_id = $1 AND player_ids && $2";
  const ids = (await tx.rows<{ seasonId: string }>(sql, [venueId, playerIds])).map(
    ({ seasonId }) => seasonId,
  );
  const seasons = [...(await records.list(tx, venueId, "standings", ids)).values()];
  return seasons.flatMap(({ leagueName: name, seasonName, startsOn, isPublic, rows }) => {
    const of = rows.filter(({ rank }) => rank !== null).length;
    return rows
      .filter((row) => playerIds.includes(row.playerId))
      .map(({ rank, points, played }): [string, Placing] => [
        startsOn,
        { name, seasonName, venueName, path: null, isPublic, rank, of, points, played },
      ]);
  });
}

export async function standingsOf(
  scope: Scope,
  tx: Tx,
  personId: string,
  venues: Linked[],
): Promise<Placing[]> {
  const [series, seasons]: [Placing[], [string, Placing][]] = [[], []];
  for (const find of scope.hooks.standings)
    for (const { name, path, rank, of, points, played } of await find(tx, { personId, venues }))
      series.push({
        name,
        seasonName: null,
        venueName: null,
        path,
        isPublic: path !== null,
        rank,
        of,
        points,
        played,
      });
  for (const venue of venues) seasons.push(...(await seasonsAt(scope, tx, venue)));
  seasons.sort(([one, a], [other, b]) => other.localeCompare(one) || a.name.localeCompare(b.name));
  return [...series, ...seasons.map(([, placing]) => placing)];
}

export function addCareerRoutes(router: Router, scope: Scope): void {
  const { db } = scope;
  const history = (id: string): Promise<CareerNight[]> =>
    db.asPlatform(async (tx) => historyOf(tx, await venuesOf(tx, id)));

  router.answer("GET /me/history", async ({ caller, query }) =>
    pageOfList(await history(caller.id), query, (night) => night),
  );
  router.answer("GET /me/statistics", async ({ caller }) => recordOver(await history(caller.id)));
  router.answer("GET /me/standings", async ({ caller: { id }, query }) => {
    const placings = await db.asPlatform(async (tx) => standingsOf(scope, tx, id, await venuesOf(tx, id)));
    return pageOfList(placings, query, (placing) => placing);
  });
}
