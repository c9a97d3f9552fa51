import type { Erased, Reach } from "#contract/core/privacy.ts";
import type { Router } from "../../platform/http/router.ts";
import { endSessionsOf } from "../../platform/sessions.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { recordAction } from "../activity/index.ts";
import { withPassword } from "./accounts.ts";
import { exportOf } from "./export.ts";
import { endLink, linksOf, linkView, lockLinksOf, withIds } from "./links.ts";
import type { Scope } from "./scope.ts";
import { bury } from "./tombstones.ts";

async function erase(scope: Scope, tx: Tx, personId: string, reach: Reach): Promise<Erased> {
  const { store, passwords, hooks } = scope;
  const { handle } = await store.lock(tx, personId);
  const links = await lockLinksOf(tx, personId);
  const venues = reach === "everywhere" ? await withIds(tx, links) : [];
  for (const { venueId, playerId } of links) await endLink(scope, tx, venueId, playerId);
  for (const venue of venues) await bury(scope, tx, venue);
  for (const forget of hooks.erase) await forget(tx, { personId, venues });
  await endSessionsOf(tx, personId);
  await passwords.forgive(tx, handle);
  await tx.run("DELETE FROM people WHERE id = $1", [personId]);
  const named = (isConnected: boolean): string[] =>
    venues.filter((venue) => venue.isConnected === isConnected).map(({ venueName }) => venueName);
  return { told: named(true), outOfReach: named(false) };
}

export function addPrivacyRoutes(router: Router, scope: Scope): void {
  const { db, store } = scope;

  router.answer("GET /me/export", ({ caller }) => db.asPlatform((tx) => exportOf(scope, tx, caller.id)));
  router.answer("POST /me/erasure", ({ caller: { id }, body }) =>
    withPassword(scope, id, body.password, (tx) => erase(scope, tx, id, body.reach)),
  );

  router.answer("POST /admin/people/find", ({ caller, body }) =>
    db.asPlatform(async (tx) => {
      await recordAction(tx, caller, "Looked for a Felt profile");
      const person = await store.byHandle(tx, body.handle);
      if (!person) return { items: [], nextCursor: null };
      const { id, handle, name, email, phone, createdAt } = person;
      const links = (await linksOf(tx, id)).map(linkView);
      return { items: [{ id, handle, name, email, phone, createdAt, links }], nextCursor: null };
    }),
  );
  router.answer("GET /admin/people/{id}/export", ({ caller, params }) =>
    db.asPlatform(async (tx) => {
      await recordAction(tx, caller, "Exported a Felt profile");
      return exportOf(scope, tx, params.id);
    }),
  );
  router.answer("POST /admin/people/{id}/erasure", ({ caller, params, body: { reach } }) =>
    db.asPlatform(async (tx) => {
      await recordAction(
        tx,
        caller,
        `Erased a Felt profile${reach === "everywhere" ? ", at its venues too" : ""}`,
      );
      return erase(scope, tx, params.id, reach);
    }),
  );
}
