import { randomBytes, randomInt } from "node:crypto";
import type { Visibility } from "#contract/core/people.ts";
import { refuseField } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import { errorCode } from "#leaf/platform/plain-error.ts";
import type { Router } from "../../platform/http/router.ts";
import { endSession, endSessionsOf, openSession } from "../../platform/sessions.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Scope } from "./scope.ts";
import type { Profile } from "./store.ts";

const SESSION_LIFE_MS = 90 * 24 * 60 * 60_000;
/** Crockford's, which has nothing to mistake for 0 or 1. Twenty of them are 100 bits. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const UNIQUE_VIOLATION = "23505";

const PRIVATE: Visibility = {
  ...{ page: false, name: false, photo: false },
  ...{ history: false, statistics: false, money: false, standings: false },
};

const fourSigns = (): string =>
  Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
const newRecoveryCode = (): string => Array.from({ length: 5 }, fourSigns).join("-");
const signIn = (tx: Tx, id: string): Promise<string> => openSession(tx, "person", id, SESSION_LIFE_MS);

export function explainTakenHandle(error: unknown): never {
  if (errorCode(error) === UNIQUE_VIOLATION)
    refuseField("handle", "Somebody has that handle. Choose another.");
  throw error;
}

/** Does the work with the profile locked, if this is its password. */
export async function withPassword<Result>(
  { db, store, passwords }: Scope,
  id: string,
  password: string,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  const wrong = (): never => refuseField("password", "That is not your password.");
  const { handle } = await db.asPlatform((tx) => store.get(tx, id));
  const proof = await passwords.check(handle, password);
  if (proof?.id !== id) return wrong();
  return db.asPlatform(async (tx) => ((await passwords.holds(tx, proof)) ? work(tx) : wrong()));
}

export function addAccountRoutes(router: Router, scope: Scope): void {
  const { db, secrets, store, passwords } = scope;
  const blindCode = (code: string): string =>
    secrets.blind(
      `recovery ${code
        .toUpperCase()
        .replace(/O/g, "0")
        .replace(/[IL]/g, "1")
        .replace(/[^\dA-Z]/g, "")}`,
    );

  async function replaceCode(tx: Tx, id: string): Promise<{ recoveryCode: string }> {
    const recoveryCode = newRecoveryCode();
    await tx.run("UPDATE people SET recovery_blind = $2 WHERE id = $1", [id, blindCode(recoveryCode)]);
    return { recoveryCode };
  }

  async function setPassword(tx: Tx, id: string, hash: Buffer): Promise<{ token: string }> {
    await tx.run("UPDATE people SET password_hash = $2 WHERE id = $1", [id, hash]);
    await endSessionsOf(tx, id);
    return { token: await signIn(tx, id) };
  }

  router.answer("POST /people", async ({ body }) => {
    const { handle, name, nickname, email, phone, nameChoice = "full" } = body;
    if (body.password.toLowerCase() === handle) refuseField("password", "Must differ from the handle.");
    const profile: Profile = {
      ...{ handle, name, nickname: nickname || null, email: email || null, phone: phone || null },
      ...{ nameChoice, photoId: null, visibility: PRIVATE },
    };
    const [hash, recoveryCode] = [await passwords.hash(body.password), newRecoveryCode()];
    return db
      .asPlatform(async (tx) => {
        const { id } = (await tx.row(
          `INSERT INTO people (handle_blind, page_id, profile, password_hash, recovery_blind)
           VALUES ($1, $2, $3, $4, $5) RETURNING id`,
          [
            store.blind(handle),
            randomBytes(10).toString("hex"),
            secrets.seal(profile),
            hash,
            blindCode(recoveryCode),
          ],
        )) as { id: string };
        await passwords.forgive(tx, handle);
        return { token: await signIn(tx, id), person: await store.get(tx, id), recoveryCode };
      })
      .catch(explainTakenHandle);
  });

  router.answer("POST /people/sign-in", async ({ body }) => {
    const proof = await passwords.check(body.handle, body.password);
    return db.asPlatform(async (tx) => {
      if (!proof || !(await passwords.holds(tx, proof)))
        throw new Problem(401, "wrong_password", "That handle and password do not match.");
      return { token: await signIn(tx, proof.id), person: await store.get(tx, proof.id) };
    });
  });

  router.answer("POST /people/recover", async ({ body }) => {
    const hash = await passwords.hash(body.password);
    return db.asPlatform(async (tx) => {
      const { id } =
        (await tx.row<{ id: string }>(
          "SELECT id FROM people WHERE handle_blind = $1 AND recovery_blind = $2 FOR UPDATE",
          [store.blind(body.handle), blindCode(body.recoveryCode)],
        )) ?? refuseField("recoveryCode", "That handle and recovery code do not match.");
      await passwords.forgive(tx, body.handle);
      return {
        ...(await setPassword(tx, id, hash)),
        ...(await replaceCode(tx, id)),
        person: await store.get(tx, id),
      };
    });
  });

  router.answer("POST /me/password", async ({ caller: { id }, body }) => {
    const hash = await passwords.hash(body.newPassword);
    return withPassword(scope, id, body.password, (tx) => setPassword(tx, id, hash));
  });
  router.answer("POST /me/recovery-code", ({ caller: { id }, body }) =>
    withPassword(scope, id, body.password, (tx) => replaceCode(tx, id)),
  );
  router.answer("POST /me/sign-out", ({ caller, body }) =>
    db.asPlatform(async (tx) => {
      await (body.everywhere ? endSessionsOf(tx, caller.id) : endSession(tx, "person", caller.token));
      return {};
    }),
  );
}
