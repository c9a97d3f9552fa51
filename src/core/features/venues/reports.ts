import { VENUE_STATES, type CoreVenueView, type Overview, type VenueNight } from "#contract/core/venues.ts";
import { fold } from "#domain/words.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import { pageOfQuery } from "../../platform/storage/paging.ts";
import { journalView, VENUE_COLUMNS, VENUE_VIEWS, venueView } from "./views.ts";

const MOST_WORRIES = 10;

/** What an admin reads of venues. */
export function addReportRoutes(router: Router, { db }: Platform): void {
  router.answer("GET /admin/overview", () =>
    db.asPlatform(async (tx) => {
      const groups = await tx.rows<{ state: CoreVenueView["state"]; venues: number; running: number }>(`
        SELECT state, count(*) AS venues, coalesce(sum((report->'running')::bigint), 0)::bigint AS running
        FROM ${VENUE_VIEWS} GROUP BY state`);
      const countOf = (state: string): number => groups.find((group) => group.state === state)?.venues ?? 0;
      return {
        venues: Object.fromEntries(
          VENUE_STATES.map((state) => [state, countOf(state)]),
        ) as Overview["venues"],
        running: groups
          .filter(({ state }) => ["inStep", "behind", "trouble"].includes(state))
          .reduce((sum, { running }) => sum + running, 0),
        worries: await tx.rows<CoreVenueView>(`
          SELECT ${VENUE_COLUMNS} FROM ${VENUE_VIEWS} WHERE state IN ('trouble', 'behind', 'silent')
          ORDER BY array_position('{trouble,behind,silent}', state), behind DESC, last_seen_at DESC NULLS LAST, id
          LIMIT ${MOST_WORRIES}`),
      };
    }),
  );

  router.answer("GET /admin/venues", ({ query }) => {
    const sql = `SELECT ${VENUE_COLUMNS} FROM ${VENUE_VIEWS}
      WHERE (strpos(folded_name, $1) > 0 OR id::text = $1) AND ($2::text IS NULL OR state = $2)
      ORDER BY folded_name, id`;
    const wanted = [fold(query.q ?? ""), query.state ?? null];
    return db.asPlatform((tx) => pageOfQuery<CoreVenueView>(tx, sql, wanted, query));
  });

  router.answer("GET /admin/venues/{id}", ({ params: { id } }) => db.asVenue(id, (tx) => venueView(tx, id)));

  router.answer("GET /admin/venues/{id}/journal", ({ params: { id } }) =>
    db.asVenue(id, async (tx) => {
      await venueView(tx, id);
      return journalView(tx);
    }),
  );

  router.answer("GET /admin/venues/{id}/nights", ({ params: { id }, query }) =>
    db.asVenue(id, async (tx) => {
      await venueView(tx, id);
      const sql = `
        SELECT tournament_id, name, at, currency, field_size, is_imported,
          (SELECT coalesce(sum(prize), 0)::bigint FROM night_results r WHERE r.tournament_id = n.tournament_id) AS prizes
        FROM nights n ORDER BY at DESC, tournament_id`;
      return pageOfQuery<VenueNight>(tx, sql, [], query);
    }),
  );
}
