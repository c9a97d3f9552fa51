import { refuse } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import { createRelyingParty, requireSecondFactor, type Provider } from "#leaf/platform/oidc/index.ts";
import { createOutbound } from "#leaf/platform/outbound/index.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import type { Database } from "../../platform/storage/database.ts";
import { letIn, type Admin } from "./store.ts";

export interface AdminProvider extends Provider {
  /** Whoever is in it is an admin. */
  group: string;
}

/** Once there is a provider, nobody stays in without a second factor. */
export async function endLinkSessions(db: Database): Promise<void> {
  const sql = "DELETE FROM sessions WHERE subject_id IN (SELECT id FROM admins WHERE account IS NULL)";
  await db.asPlatform((tx) => tx.run(sql));
}

export function addSignOnRoutes(
  router: Router,
  { db, keyring, urls }: Platform,
  given?: AdminProvider,
): void {
  const party = createRelyingParty(createOutbound(), keyring.masterKey);
  const provider = (): AdminProvider =>
    given ?? refuse("no_sign_on", "This Core has no single sign-on. Run felt core sign-in for a link.");

  router.answer("GET /admin/sign-on", () => ({ providerHost: given ? new URL(given.issuer).host : null }));
  router.answer("POST /admin/sign-on/start", ({ body }) =>
    party.start(provider(), `${urls.pages}/admin/signed-on`, body),
  );
  router.answer("POST /admin/sign-on/finish", async ({ body }) => {
    const identity = await party.finish(provider(), body);
    const { account, name, groups } = identity;
    if (!groups.includes(provider().group)) {
      const sql = "DELETE FROM sessions WHERE subject_id IN (SELECT id FROM admins WHERE account = $1)";
      await db.asPlatform((tx) => tx.run(sql, [account]));
      throw new Problem(403, "no_role", `Your account is not in the group ${provider().group}.`);
    }
    requireSecondFactor(identity);
    return db.asPlatform(async (tx) => {
      const sql =
        "INSERT INTO admins (name, account) VALUES ($1, $2) ON CONFLICT (account) DO UPDATE SET name = $1 RETURNING id";
      const { id } = (await tx.row(sql, [name, account])) as Admin;
      return letIn(tx, id, "Signed on with a second factor");
    });
  });
}
