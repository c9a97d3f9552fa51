import { X509Certificate } from "node:crypto";
import { CODE_PREFIX } from "#contract/core/enrolment.ts";
import type { EnrolmentCode } from "#contract/core/venues.ts";
import { refuse } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import { hashOf, newToken } from "../../platform/secrets.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Keys } from "./keys.ts";
import { lockVenue } from "./store.ts";

const CODE_LIFE_MS = 7 * 86_400_000;

/** It says where Core is and how to know it, so the first contact needs no trust in the network. */
export async function makeCode({ urls, keyring }: Platform, tx: Tx, venueId: string): Promise<EnrolmentCode> {
  const [secret, expiresAt] = [newToken(), new Date(Date.now() + CODE_LIFE_MS).toISOString()];
  await tx.run(
    `INSERT INTO enrolment_codes VALUES ($1, $2, $3)
     ON CONFLICT (venue_id) DO UPDATE SET secret_hash = $2, expires_at = $3, used_by_key = NULL`,
    [venueId, hashOf(secret), expiresAt],
  );
  const content = [urls.link, hashOf(new X509Certificate(keyring.authority.cert).raw), secret];
  return { code: CODE_PREFIX + Buffer.from(JSON.stringify(content)).toString("base64url"), expiresAt };
}

function refuseCode(): never {
  throw new Problem(
    401,
    "invalid_code",
    "That code is used, replaced or too old. Ask Core's admin for a new one.",
  );
}

export function addEnrolmentRoutes(
  router: Router,
  { db }: Platform,
  keys: Keys,
  onLeft: (tx: Tx, venueId: string) => Promise<void>,
): void {
  router.answer("POST /link/enrol", async ({ body: { secret, leafId, publicKey } }) => {
    const find = "SELECT venue_id FROM enrolment_codes WHERE secret_hash = $1";
    const { venueId } =
      (await db.asPlatform((tx) => tx.row<{ venueId: string }>(find, [hashOf(secret)]))) ?? refuseCode();
    return db.asVenue(venueId, async (tx) => {
      const venue = await lockVenue(tx, venueId);
      const used = await tx.run(
        `UPDATE enrolment_codes SET used_by_key = $2
         WHERE secret_hash = $1 AND expires_at > now() AND coalesce(used_by_key, $2) = $2`,
        [hashOf(secret), hashOf(publicKey)],
      );
      if (used === 0) refuseCode();
      if ((venue.leafId ?? leafId) !== leafId)
        refuse(
          "another_venue",
          `That code is for ${venue.name}, which has other data. Restore its backup here first, or ask for a new venue.`,
        );
      await tx.run("UPDATE venues SET leaf_id = $1", [leafId]);
      return keys.issue(tx, venueId, publicKey);
    });
  });

  router.answer("POST /link/rotate", ({ caller, body }) =>
    db.asVenue(caller.id, async (tx) => {
      await lockVenue(tx, caller.id);
      // Or a rotation that was under way would outlive a revocation.
      if (!(await tx.row("SELECT FROM venue_keys WHERE id = $1 AND revoked_at IS NULL", [caller.keyId])))
        refuse("keys_ended", "This venue's keys have just been revoked.");
      return keys.issue(tx, caller.id, body.publicKey);
    }),
  );

  router.answer("POST /link/leave", ({ caller }) =>
    db.asVenue(caller.id, async (tx) => {
      await lockVenue(tx, caller.id);
      await keys.revoke(tx, caller.id);
      await onLeft(tx, caller.id);
      return {};
    }),
  );
}
