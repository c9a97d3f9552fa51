import type { KeyView } from "#contract/core/venues.ts";
import { refuse } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import { errorCode } from "#leaf/platform/plain-error.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import { nudge } from "../../platform/nats.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { recordAction } from "../activity/index.ts";
import { makeCode } from "./enrolment.ts";
import type { Keys } from "./keys.ts";
import { addVenue, lockVenue, type VenueRow } from "./store.ts";
import { venueView } from "./views.ts";

const STILL_REFERRED_TO = "23503";

/** What an admin does to venues. `onRenamed` runs as the venue, with the venue locked. */
export function addVenueRoutes(
  router: Router,
  platform: Platform,
  keys: Keys,
  onRenamed: (tx: Tx, venueId: string) => Promise<void>,
): void {
  const { db } = platform;
  const change = <Result>(id: string, work: (tx: Tx, venue: VenueRow) => Promise<Result>): Promise<Result> =>
    db.asVenue(id, async (tx) => work(tx, await lockVenue(tx, id)));

  router.answer("POST /admin/venues", ({ body, caller }) =>
    db.asPlatform(async (tx) => {
      const id = await addVenue(tx, body.name);
      await recordAction(tx, caller, `Added the venue ${body.name}`, id);
      return { ...(await venueView(tx, id)), enrolment: await makeCode(platform, tx, id) };
    }),
  );
  router.answer("PATCH /admin/venues/{id}", ({ params: { id }, body, caller }) =>
    change(id, async (tx, { name }) => {
      await tx.run("UPDATE venues SET name = $1, folded_name = $2", [body.name, fold(body.name)]);
      await recordAction(tx, caller, `Renamed ${name} to ${body.name}`, id);
      await onRenamed(tx, id);
      nudge(platform.nats.core, tx, id, "hello");
      return venueView(tx, id);
    }),
  );
  router.answer("DELETE /admin/venues/{id}", ({ params: { id }, caller }) =>
    change(id, async (tx, { name, leafId }) => {
      if (leafId !== null)
        refuse("venue_enrolled", `${name} has enrolled, so Core keeps its history. Revoke its keys instead.`);
      await tx.run("DELETE FROM venues").catch((error: unknown) => {
        if (errorCode(error) !== STILL_REFERRED_TO) throw error;
        refuse("venue_in_use", `${name} is hosted here or hosts a series' final, so it cannot be removed.`);
      });
      await recordAction(tx, caller, `Removed the venue ${name}`, id);
      return {};
    }),
  );
  router.answer("POST /admin/venues/{id}/code", ({ params: { id }, caller }) =>
    change(id, async (tx, { name }) => {
      await recordAction(tx, caller, `Made a new code for ${name}`, id);
      return makeCode(platform, tx, id);
    }),
  );

  router.answer("GET /admin/venues/{id}/keys", ({ params: { id } }) =>
    db.asVenue(id, async (tx) => {
      await venueView(tx, id);
      const items = await tx.rows<KeyView>(`
        SELECT id, ending, fingerprint, issued_at, expires_at, last_used_at, revoked_at,
          revoked_at IS NULL AND rotate_at <= now() AS is_due_for_rotation
        FROM venue_keys ORDER BY issued_at DESC LIMIT 100`);
      const code = await tx.row<{ expiresAt: string }>(
        "SELECT expires_at FROM enrolment_codes WHERE used_by_key IS NULL AND expires_at > now()",
      );
      return { items, nextCursor: null, codeExpiresAt: code?.expiresAt ?? null };
    }),
  );
  router.answer("POST /admin/venues/{id}/keys/rotate", ({ params: { id }, caller }) =>
    change(id, async (tx, { name }) => {
      if ((await tx.run("UPDATE venue_keys SET rotate_at = now() WHERE revoked_at IS NULL")) === 0)
        refuse("no_keys", `${name} has no keys to rotate. Make a new code for it.`);
      await recordAction(tx, caller, `Asked ${name} to rotate its keys`, id);
      nudge(platform.nats.core, tx, id, "hello");
      return {};
    }),
  );
  router.answer("POST /admin/venues/{id}/keys/revoke", ({ params: { id }, caller }) =>
    change(id, async (tx, { name }) => {
      await tx.run("DELETE FROM enrolment_codes");
      await keys.revoke(tx, id);
      await recordAction(tx, caller, `Revoked the keys and codes of ${name}`, id);
      return venueView(tx, id);
    }),
  );
}
