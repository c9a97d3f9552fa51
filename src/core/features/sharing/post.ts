import { copyKey, suitsCurrency, type Offer, type Shared } from "#contract/core/sharing.ts";
import type { RecordOf } from "#contract/core/records.ts";
import { hashOf } from "../../platform/secrets.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Deliveries } from "../deliveries/index.ts";
import type { Records } from "../records/index.ts";

export interface Scope {
  records: Records;
  deliveries: Deliveries;
}

/** An offer's owner, and its id there. */
export interface Which {
  sourceId: string;
  id: string;
}

// All of this crosses between venues, so it runs as the platform.

export async function sharedOf(tx: Tx, { sourceId, id }: Which, offer: Offer): Promise<Shared> {
  const venue = await tx.row("SELECT name FROM venues WHERE venue_id = $1", [sourceId]);
  const from = (venue as { name: string }).name;
  return { sourceId, id, from, offer, version: hashOf(JSON.stringify([from, offer])) };
}

export async function recipientIdsOf(tx: Tx, { sourceId, id }: Which): Promise<string[]> {
  const sql =
    "SELECT venue_id FROM offer_recipients WHERE source_id = $1 AND offer_id = $2 ORDER BY venue_id";
  return (await tx.rows<{ venueId: string }>(sql, [sourceId, id])).map(({ venueId }) => venueId);
}

/** Sends the offer as it now is, or withdraws one that is gone. */
export async function post(
  { records, deliveries }: Scope,
  tx: Tx,
  which: Which,
  to: string[],
): Promise<void> {
  if (to.length === 0) return;
  const offer = await records.get(tx, which.sourceId, "offer", which.id);
  const body = offer && (await sharedOf(tx, which, offer));
  const images = new Map<string, Buffer>();
  for (const imageId of offer?.imageIds ?? []) {
    const image = await records.imageOf(tx, which.sourceId, imageId);
    if (image) images.set(imageId, image.bytes);
  }
  for (const venueId of to)
    await deliveries.send(tx, venueId, "shared", copyKey(which.sourceId, which.id), body, images);
}

/**
 * A venue has said what it holds. After a restore of Core that may differ from what Core meant it to have, with nothing
 * new to fetch; so may it after a change of currency.
 */
export async function reconcile(
  { deliveries }: Scope,
  tx: Tx,
  venueId: string,
  key: string,
  held: RecordOf<"copy"> | null,
): Promise<void> {
  const meant = await tx.row<Pick<Shared, "version"> & Pick<Offer, "currency">>(
    `SELECT version, currency FROM offer_recipients r JOIN offers o ON (o.venue_id, o.id) = (source_id, offer_id)
     WHERE r.venue_id = $1 AND source_id || ':' || offer_id = $2`,
    [venueId, key],
  );
  const agrees =
    meant && held
      ? held.version === meant.version && held.isTaken === suitsCurrency(meant, held.currency)
      : !meant && !held;
  if (!agrees) await deliveries.sendAgain(tx, venueId, "shared", key);
}
