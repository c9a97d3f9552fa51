import type { PersonView } from "#contract/core/people.ts";
import type { Router } from "../../../platform/http/router.ts";
import type { Tx } from "../../../platform/storage/database.ts";
import { photoFile } from "../profile.ts";
import type { Scope } from "../scope.ts";
import { missingPage, profilePage } from "./markup.ts";
import { shownOf } from "./shown.ts";

/** One that is switched off answers just as one that never was. */
export function addPublicPage(router: Router, scope: Scope): void {
  const { db, store } = scope;

  async function ownerOf(tx: Tx, pageId: string): Promise<PersonView | undefined> {
    const person = /^[\da-f]+$/.test(pageId) ? await store.byPageId(tx, pageId) : undefined;
    return person?.visibility.page ? person : undefined;
  }

  router.page("/p/{id}", ({ id }) =>
    db.asPlatform(async (tx) => {
      const person = await ownerOf(tx, id);
      return person
        ? { html: profilePage(await shownOf(scope, tx, person, id)) }
        : { html: missingPage(), status: 404 };
    }),
  );
  router.download("GET /pages/{id}/photo", ({ params }) =>
    db.asPlatform(async (tx) => {
      const person = await ownerOf(tx, params.id);
      return photoFile(scope, tx, person?.visibility.photo ? person.id : undefined);
    }),
  );
}
