import type { CoreVenueView, KeyView } from "#contract/core/venues.ts";
import { pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import { nudge } from "../../platform/nats.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { makeCode } from "./enrolment.ts";
import type { Keys } from "./keys.ts";
import { addVenue, lockVenue, VENUE_VIEWS, venueView } from "./store.ts";

export function addVenueRoutes(router: Router, platform: Platform, keys: Keys): void {
  const { db } = platform;
  const change = <Result>(id: string, work: (tx: Tx) => Promise<Result>): Promise<Result> =>
    db.asVenue(id, async (tx) => {
      await lockVenue(tx, id);
      return work(tx);
    });

  router.answer("GET /admin/venues", async ({ query: { q = "", limit, cursor = "0" } }) => {
    const sql = `${VENUE_VIEWS} WHERE strpos(lower(name), lower($1)) > 0 ORDER BY lower(name), venue_id LIMIT $2 OFFSET $3`;
    const rows = await db.asPlatform((tx) => tx.rows<CoreVenueView>(sql, [q, limit + 1, cursor]));
    return pageOfRows(
      rows,
      limit,
      () => Number(cursor) + limit,
      (row) => row,
    );
  });
  router.answer("POST /admin/venues", ({ body }) =>
    db.asPlatform(async (tx) => {
      const id = await addVenue(tx, body.name);
      return { ...(await venueView(tx, id)), enrolment: await makeCode(platform, tx, id) };
    }),
  );
  router.answer("GET /admin/venues/{id}", ({ params: { id } }) => db.asVenue(id, (tx) => venueView(tx, id)));
  router.answer("PATCH /admin/venues/{id}", ({ params: { id }, body }) =>
    change(id, async (tx) => {
      await tx.run("UPDATE venues SET name = $1", [body.name]);
      nudge(platform.nats.core, tx, id, "hello");
      return venueView(tx, id);
    }),
  );
  router.answer("POST /admin/venues/{id}/code", ({ params: { id } }) =>
    change(id, (tx) => makeCode(platform, tx, id)),
  );

  router.answer("GET /admin/venues/{id}/keys", ({ params: { id } }) =>
    db.asVenue(id, async (tx) => {
      await venueView(tx, id);
      const items = await tx.rows<KeyView>(`
        SELECT id, ending, fingerprint, issued_at, expires_at, last_used_at, revoked_at,
          revoked_at IS NULL AND rotate_at <= now() AS is_due_for_rotation
        FROM venue_keys ORDER BY issued_at DESC LIMIT 100`);
      return { items, nextCursor: null };
    }),
  );
  router.answer("POST /admin/venues/{id}/keys/rotate", ({ params: { id } }) =>
    change(id, async (tx) => {
      await tx.run("UPDATE venue_keys SET rotate_at = now() WHERE revoked_at IS NULL");
      nudge(platform.nats.core, tx, id, "hello");
      return {};
    }),
  );
  router.answer("POST /admin/venues/{id}/keys/revoke", ({ params: { id } }) =>
    change(id, async (tx) => {
      await tx.run("DELETE FROM enrolment_codes");
      await keys.revoke(tx, id);
      return venueView(tx, id);
    }),
  );
}
