import { TLSSocket } from "node:tls";
import { EPOCH_HEADER } from "#contract/core/enrolment.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { VenueGate } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import { hashOf } from "../../platform/secrets.ts";
import { isUuid } from "../../platform/storage/database.ts";
import type { Keys } from "./keys.ts";
import { lockVenue, requireWriter } from "./store.ts";

interface Found {
  id: string;
  epoch: string | null;
  lastUsedAt: string | null;
}

const FIND = `SELECT id, epoch, last_used_at FROM venue_keys JOIN venues USING (venue_id)
  WHERE api_key_hash = $1 AND fingerprint = $2 AND revoked_at IS NULL AND expires_at > now()`;

/** Read afresh for each call, so a revocation also holds on a connection that is open. */
export function createGate({ db }: Platform, keys: Keys): VenueGate {
  const unknown = (): Problem =>
    new Problem(401, "keys_ended", "Core no longer takes this venue's keys. Ask its admin for a new code.");

  return async ({ socket, headers }, token, { isForAnyEpoch }) => {
    const certificate = socket instanceof TLSSocket && socket.authorized ? socket.getPeerCertificate() : null;
    const venueId = String(certificate?.subject.CN);
    if (!certificate || !isUuid(venueId)) throw unknown();
    const [proof, epoch] = [[hashOf(token), certificate.fingerprint256], String(headers[EPOCH_HEADER])];

    const key = await db.asVenue(venueId, async (tx) => {
      const found = await tx.row<Found>(FIND, proof);
      if (found?.lastUsedAt !== null) return found;
      // Their first use shows that the box has stored them, so only now do the earlier ones end.
      await lockVenue(tx, venueId);
      const sql =
        "UPDATE venue_keys SET last_used_at = now() WHERE id = $1 AND last_used_at IS NULL AND revoked_at IS NULL";
      if ((await tx.run(sql, [found.id])) > 0) {
        await tx.run("DELETE FROM enrolment_codes WHERE used_by_key IS NOT NULL");
        await keys.revoke(tx, venueId, found.id);
      }
      return tx.row<Found>(FIND, proof);
    });
    if (!key) throw unknown();
    if (!isForAnyEpoch) requireWriter(key, epoch);
    return { id: venueId, token, keyId: key.id, epoch };
  };
}
