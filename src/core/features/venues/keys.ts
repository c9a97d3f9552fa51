import { createPublicKey, X509Certificate, type KeyObject } from "node:crypto";
import type { IssuedKeys } from "#contract/core/enrolment.ts";
import { refuseField } from "#domain/refusal.ts";
import type { Platform } from "../../platform/index.ts";
import { certify } from "../../platform/keys/authority.ts";
import { hashOf, newToken } from "../../platform/secrets.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Broker } from "../broker/index.ts";

const DAY_MS = 86_400_000;
/** A box that is off for a year still finds its keys good. */
const [ROTATE_AFTER_DAYS, EXPIRE_AFTER_DAYS] = [365, 825];

/** A certificate, an API key and a user of NATS, which stand and end together. Lock the venue first. */
export interface Keys {
  /** Beside those in use, and in place of any that were issued and never used. */
  issue: (tx: Tx, venueId: string, publicKey: string) => Promise<IssuedKeys>;
  revoke: (tx: Tx, venueId: string, exceptId?: string) => Promise<void>;
}

function readPublicKey(pem: string): KeyObject {
  try {
    const key = createPublicKey(pem);
    if (key.asymmetricKeyDetails?.namedCurve === "prime256v1") return key;
  } catch {
    // Refused below.
  }
  return refuseField("publicKey", "Must be a public key on P-256, as PEM.");
}

export function createKeys(
  { keyring, secrets }: Platform,
  broker: Broker,
  { onIssued, onEnded }: Record<"onIssued" | "onEnded", (tx: Tx, venueId: string) => Promise<void>>,
): Keys {
  async function admitStanding(tx: Tx, venueId: string): Promise<void> {
    const sql = "SELECT broker_signer FROM venue_keys WHERE venue_id = $1 AND revoked_at IS NULL";
    const rows = await tx.rows<{ brokerSigner: string }>(sql, [venueId]);
    await broker.admit(
      tx,
      venueId,
      rows.map(({ brokerSigner }) => brokerSigner),
    );
  }

  return {
    async issue(tx, venueId, publicKey) {
      const inDays = (days: number): Date => new Date(Date.now() + days * DAY_MS);
      const notAfter = inDays(EXPIRE_AFTER_DAYS);
      const subject = { name: venueId, use: "clientAuth", notAfter } as const;
      const certificate = await certify(keyring.authority, subject, readPublicKey(publicKey));
      const [apiKey, user] = [`feltcore_${newToken()}`, await broker.newUser(tx, venueId)];
      await tx.run("DELETE FROM venue_keys WHERE venue_id = $1 AND last_used_at IS NULL", [venueId]);
      await tx.run(
        `INSERT INTO venue_keys (venue_id, fingerprint, api_key_hash, ending, broker_signer, broker_jwt, rotate_at, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
        [
          ...[venueId, new X509Certificate(certificate).fingerprint256, hashOf(apiKey), apiKey.slice(-4)],
          ...[user.signer, secrets.seal(user.jwt), inDays(ROTATE_AFTER_DAYS), notAfter],
        ],
      );
      await admitStanding(tx, venueId);
      await onIssued(tx, venueId);
      return { venueId, certificate, apiKey, expiresAt: notAfter.toISOString() };
    },
    async revoke(tx, venueId, exceptId) {
      const ended = await tx.run(
        "UPDATE venue_keys SET revoked_at = now() WHERE venue_id = $1 AND revoked_at IS NULL AND id IS DISTINCT FROM $2",
        [venueId, exceptId ?? null],
      );
      if (ended > 0) await admitStanding(tx, venueId);
      if (exceptId === undefined) await onEnded(tx, venueId);
    },
  };
}
