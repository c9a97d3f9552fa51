import type { PersonView } from "#contract/core/people.ts";
import type { Router } from "../../platform/http/router.ts";
import { explainTakenHandle } from "./accounts.ts";
import type { Scope } from "./scope.ts";

/** Leaves out what was not given, and reads empty text as nothing. */
const given = (edit: object): object =>
  Object.fromEntries(
    Object.entries(edit).flatMap(([field, value]: [string, unknown]) =>
      value === undefined ? [] : [[field, value === "" ? null : value]],
    ),
  );

export function addProfileRoutes(router: Router, { db, store }: Scope): void {
  router.answer("GET /me", ({ caller }) => db.asPlatform((tx) => store.get(tx, caller.id)));
  router.answer("PATCH /me", ({ caller, body: { visibility = {}, ...details } }) =>
    db
      .asPlatform(async (tx) => {
        const before = await store.lock(tx, caller.id);
        const person: PersonView = {
          ...{ ...before, ...given(details) },
          visibility: { ...before.visibility, ...given(visibility) },
        };
        await store.save(tx, person);
        return person;
      })
      .catch(explainTakenHandle),
  );
}
