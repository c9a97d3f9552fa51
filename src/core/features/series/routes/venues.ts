import { refuse, refuseMissing } from "#domain/refusal.ts";
import { MAX_INVITATIONS, MAX_INVITATIONS_FROM_ONE, MAX_SERIES_VENUES } from "#domain/series/terms.ts";
import { fold } from "#domain/words.ts";
import type { Router } from "../../../platform/http/router.ts";
import type { Tx } from "../../../platform/storage/database.ts";
import { lockVenue } from "../../venues/index.ts";
import { hasStarted } from "../publishing.ts";
import type { Scope } from "../scope.ts";
import type { Organising } from "./organising.ts";

const IS_ENROLLED =
  "EXISTS (SELECT FROM venue_keys k WHERE k.venue_id = venues.venue_id AND revoked_at IS NULL)";

const BY_NAME = `
  SELECT venue_id AS id, name FROM venues
  WHERE (strpos(lower(name), lower($1)) > 0
    OR strpos(regexp_replace(lower(normalize(name, NFKD)), '[\\u0300-\\u036f]', '', 'g'), nullif($2, '')) > 0)
    AND ${IS_ENROLLED}
  ORDER BY lower(name), venue_id LIMIT 20`;

async function requireRoom(tx: Tx, venueId: string, name: string, organiserId: string): Promise<void> {
  const waiting = await tx.rows<{ organiserId: string | null }>(
    `SELECT organiser_id FROM series_venues JOIN series ON id = series_id
     WHERE venue_id = $1 AND entry IS NULL AND taken_down_for IS NULL`,
    [venueId],
  );
  if (waiting.filter((each) => each.organiserId === organiserId).length >= MAX_INVITATIONS_FROM_ONE)
    refuse(
      "too_many_invitations",
      `${name} has yet to answer ${MAX_INVITATIONS_FROM_ONE} of your invitations.`,
    );
  if (waiting.length >= MAX_INVITATIONS)
    refuse(
      "too_many_invitations",
      `${name} has ${MAX_INVITATIONS} invitations to answer, and can take no more for now.`,
    );
}

export function addInvitationRoutes(
  router: Router,
  { db, records, publishing }: Scope,
  { change }: Organising,
): void {
  router.answer("GET /series-venues", async ({ query: { q } }) => ({
    items: await db.asPlatform((tx) => tx.rows<{ id: string; name: string }>(BY_NAME, [q, fold(q)])),
    nextCursor: null,
  }));

  router.answer("PUT /series/{id}/venues/{venueId}", (asked) =>
    change(asked, async (tx, { series: { id, invitations } }) => {
      const venueId = asked.params.venueId.toLowerCase();
      if (invitations.some((each) => each.venueId === venueId)) return;
      if (invitations.length >= MAX_SERIES_VENUES)
        refuse("too_many_venues", `A series has at most ${MAX_SERIES_VENUES} venues.`);
      const { name } = await lockVenue(tx, venueId);
      if (!(await tx.row(`SELECT FROM venues WHERE venue_id = $1 AND ${IS_ENROLLED}`, [venueId])))
        refuseMissing("venue");
      await requireRoom(tx, venueId, name, asked.caller.id);
      // One that was in it before has its answer and its marks still.
      const entry = await records.get(tx, venueId, "series", id);
      await tx.run("INSERT INTO series_venues VALUES ($1, $2, $3)", [
        venueId,
        id,
        entry && JSON.stringify(entry),
      ]);
    }),
  );

  router.answer("DELETE /series/{id}/venues/{venueId}", (asked) =>
    change(asked, async (tx, before) => {
      const [{ id, final }, venueId] = [before.series, asked.params.venueId.toLowerCase()];
      if (final?.hostId === venueId && hasStarted(before))
        refuse("final_started", `The final has started at ${final.hostName}, so it stays in the series.`);
      await tx.run("DELETE FROM series_finals WHERE series_id = $1 AND host_id = $2", [id, venueId]);
      await publishing.withdraw(tx, id, venueId);
    }),
  );

  router.answer("PUT /series/{id}/venues/{venueId}/nights/{tournamentId}", (asked) =>
    change(asked, async (tx, { nights }) => {
      const { id, venueId, tournamentId } = asked.params;
      if (!nights.some((night) => night.venueId === venueId && night.tournamentId === tournamentId))
        refuseMissing("night");
      await tx.run(
        asked.body.isExcluded
          ? "INSERT INTO series_exclusions VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
          : "DELETE FROM series_exclusions WHERE (series_id, venue_id, tournament_id) = ($1, $2, $3)",
        [id, venueId, tournamentId],
      );
    }),
  );
}
