import type { DeliveryKind, DeliveryOf } from "#contract/core/deliveries.ts";
import { refuseMissing } from "#domain/refusal.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import { nudge } from "../../platform/nats.ts";
import type { Tx } from "../../platform/storage/database.ts";

const [PAGE, PAGE_BYTES] = [100, 4 * 1024 * 1024];

/** What Core owns and sends down. A venue that is away gets the latest of each when it is back. */
export interface Deliveries {
  /**
   * Null withdraws it. `images` are by ids that change with their bytes. Sending what it already has does nothing.
   * From another venue's transaction, call it inside `tx.asPlatform`.
   */
  send: <Kind extends DeliveryKind>(
    tx: Tx,
    venueId: string,
    kind: Kind,
    key: string,
    body: DeliveryOf<Kind> | null,
    images?: Map<string, Uint8Array>,
  ) => Promise<void>;
  /** Has the venue fetch it once more. What was never sent goes as a withdrawal. */
  sendAgain: (tx: Tx, venueId: string, kind: DeliveryKind, key: string) => Promise<void>;
  /** What was last sent, whether or not it has been fetched. */
  latest: <Kind extends DeliveryKind>(
    tx: Tx,
    venueId: string,
    kind: Kind,
    key: string,
  ) => Promise<DeliveryOf<Kind> | null>;
  addRoutes: (router: Router) => void;
}

async function nextSerial(tx: Tx, venueId: string): Promise<number> {
  // The venue's lock orders them. The time keeps them rising after Core's own database is restored.
  const { serial } =
    (await tx.row<{ serial: number }>(
      `UPDATE venues SET latest_delivery = greatest(latest_delivery + 1, (extract(epoch FROM now()) * 1000)::bigint)
       WHERE venue_id = $1 RETURNING latest_delivery AS serial`,
      [venueId],
    )) ?? refuseMissing("venue");
  return serial;
}

export function createDeliveries({ db, secrets, nats }: Platform): Deliveries {
  return {
    async send(tx, venueId, kind, key, body, images = new Map()) {
      const [IS_IT, which] = ["venue_id = $1 AND kind = $2 AND key = $3", [venueId, kind, key]];
      const before = await tx.row<{ body: Buffer; mediaIds: string[] }>(
        `SELECT body, ARRAY(SELECT id FROM delivery_media WHERE ${IS_IT}) AS media_ids FROM deliveries WHERE ${IS_IT}`,
        which,
      );
      const isSame =
        (before ? secrets.unsealBytes(before.body).toString() : "null") === JSON.stringify(body) &&
        (before?.mediaIds ?? []).sort().join() === [...images.keys()].sort().join();
      if (isSame) return;
      const serial = await nextSerial(tx, venueId);
      await tx.run(`DELETE FROM deliveries WHERE ${IS_IT}`, which);
      await tx.run("INSERT INTO deliveries VALUES ($1, $2, $3, $4, $5)", [
        ...which,
        serial,
        secrets.seal(body),
      ]);
      for (const [id, bytes] of images)
        await tx.run("INSERT INTO delivery_media VALUES ($1, $2, $3, $4, $5)", [
          ...which,
          id,
          secrets.sealBytes(bytes),
        ]);
      nudge(nats.core, tx, venueId, "deliveries");
    },
    async sendAgain(tx, venueId, kind, key) {
      await tx.run(
        "INSERT INTO deliveries VALUES ($1, $2, $3, $4, $5) ON CONFLICT (venue_id, kind, key) DO UPDATE SET serial = $4",
        [venueId, kind, key, await nextSerial(tx, venueId), secrets.seal(null)],
      );
      nudge(nats.core, tx, venueId, "deliveries");
    },
    async latest(tx, venueId, kind, key) {
      const sql = "SELECT body FROM deliveries WHERE venue_id = $1 AND kind = $2 AND key = $3";
      const row = await tx.row<{ body: Buffer }>(sql, [venueId, kind, key]);
      return row ? (secrets.unseal(row.body) as DeliveryOf<typeof kind> | null) : null;
    },
    addRoutes(router) {
      router.answer("GET /link/deliveries", async ({ caller, query }) => {
        const sql = `
          SELECT serial, kind, key, CASE WHEN bytes_before < $3 THEN body END AS body,
            ARRAY(SELECT id FROM delivery_media m WHERE (m.kind, m.key) = (d.kind, d.key)) AS media_ids
          FROM (
            SELECT *, sum(octet_length(body)) OVER (ORDER BY serial) - octet_length(body) AS bytes_before
            FROM deliveries WHERE serial > $1 ORDER BY serial LIMIT $2
          ) d ORDER BY serial`;
        type Row = { serial: number; kind: string; key: string; body: Buffer | null; mediaIds: string[] };
        const rows = await db.asVenue(caller.id, (tx) =>
          tx.rows<Row>(sql, [query.after, PAGE + 1, PAGE_BYTES]),
        );
        const items = rows
          .slice(0, PAGE)
          .flatMap((row) => (row.body ? [{ ...row, body: secrets.unseal(row.body) }] : []));
        return { items, hasMore: rows.length > items.length };
      });
      router.download("GET /link/deliveries/media/{id}", async ({ caller, params }) => {
        const sql = "SELECT bytes FROM delivery_media WHERE id = $1 LIMIT 1";
        const row = await db.asVenue(caller.id, (tx) => tx.row<{ bytes: Buffer }>(sql, [params.id]));
        return {
          bytes: secrets.unsealBytes((row ?? refuseMissing("image")).bytes),
          contentType: "application/octet-stream",
        };
      });
    },
  };
}
