import { Problem } from "#leaf/platform/http/problem.ts";
import { describeCore } from "../../platform/http/openapi.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import { endSession, openSession } from "../../platform/sessions.ts";
import type { Database } from "../../platform/storage/database.ts";
import { recordAction } from "../activity/index.ts";
import { addSignOnRoutes, type AdminProvider } from "./sign-on.ts";
import { adminOf, letIn, type Admin } from "./store.ts";

export { endLinkSessions, type AdminProvider } from "./sign-on.ts";

const SIGN_IN = "adminSignIn";
const CODE_LIFE_MS = 15 * 60_000;

/** Whoever can run a command beside Core is an admin, so there is no password to guess. */
export function makeSignInCode(db: Database, name: string): Promise<string> {
  return db.asPlatform(async (tx) => {
    const sql =
      "INSERT INTO admins (name) VALUES ($1) ON CONFLICT (name) WHERE account IS NULL DO UPDATE SET name = $1 RETURNING id";
    return openSession(tx, SIGN_IN, ((await tx.row(sql, [name])) as Admin).id, CODE_LIFE_MS);
  });
}

export function addAdminRoutes(router: Router, platform: Platform, provider?: AdminProvider): void {
  const { db, nats, version } = platform;
  addSignOnRoutes(router, platform, provider);
  router.answer("GET /health", async () => ({
    version,
    hasDatabase: await db.asPlatform(() => Promise.resolve(true)).catch(() => false),
    hasBroker: nats.core.current() !== null,
  }));
  let described: ReturnType<typeof describeCore> | undefined;
  router.answer("GET /openapi.json", () => (described ??= describeCore(version)));
  router.answer("POST /admin/sign-in", ({ body }) =>
    db.asPlatform(async (tx) => {
      if (provider)
        throw new Problem(403, "second_factor_required", "A link has no second factor. Use single sign-on.");
      const id = await endSession(tx, SIGN_IN, body.code);
      if (id === null)
        throw new Problem(
          401,
          "invalid_code",
          "That link is used or too old. Run felt core sign-in for another.",
        );
      return letIn(tx, id, "Signed in");
    }),
  );
  router.answer("GET /admin/me", ({ caller }) => db.asPlatform((tx) => adminOf(tx, caller.id)));
  router.answer("POST /admin/sign-out", async ({ caller }) => {
    await db.asPlatform(async (tx) => {
      await endSession(tx, "admin", caller.token);
      await recordAction(tx, caller, "Signed out");
    });
    return {};
  });
}
