import { randomUUID } from "node:crypto";
import type { PersonView } from "#contract/core/people.ts";
import { refuseMissing } from "#domain/refusal.ts";
import { readImage } from "#leaf/features/media/index.ts";
import { given } from "#leaf/features/players/index.ts";
import type { Download } from "#leaf/platform/http/files.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { explainTakenHandle } from "./accounts.ts";
import { deliverProfile } from "./links.ts";
import type { Scope } from "./scope.ts";

export async function photoFile({ store }: Scope, tx: Tx, id: string | undefined): Promise<Download> {
  const bytes = (id && (await store.photoOf(tx, id))) || refuseMissing("photo");
  return { bytes, contentType: readImage(bytes).contentType, headers: { "cache-control": "no-store" } };
}

export function addProfileRoutes(router: Router, scope: Scope): void {
  const { db, secrets, store } = scope;

  function change(
    id: string,
    edit: (before: PersonView, tx: Tx) => Promise<PersonView> | PersonView,
  ): Promise<PersonView> {
    return db.asPlatform(async (tx) => {
      const person = await edit(await store.lock(tx, id), tx);
      await store.save(tx, person);
      await deliverProfile(scope, tx, person);
      return person;
    });
  }

  const setPhoto = (id: string, bytes: Buffer | null): Promise<PersonView> =>
    change(id, async (before, tx) => {
      await tx.run("DELETE FROM people_photos WHERE person_id = $1", [id]);
      if (bytes) await tx.run("INSERT INTO people_photos VALUES ($1, $2)", [id, secrets.sealBytes(bytes)]);
      return { ...before, photoId: bytes && randomUUID() };
    });

  router.answer("GET /me", ({ caller }) => db.asPlatform((tx) => store.get(tx, caller.id)));
  router.answer("PATCH /me", ({ caller, body: { visibility, handle, ...details } }) =>
    change(caller.id, (before) => ({
      ...{ ...before, ...given(details), handle: handle ?? before.handle },
      visibility: { ...before.visibility, ...visibility },
    })).catch(explainTakenHandle),
  );
  router.download("GET /me/photo", ({ caller }) => db.asPlatform((tx) => photoFile(scope, tx, caller.id)));
  router.answer("PUT /me/photo", ({ caller, file }) => {
    readImage(file);
    return setPhoto(caller.id, file);
  });
  router.answer("DELETE /me/photo", ({ caller }) => setPhoto(caller.id, null));
}
