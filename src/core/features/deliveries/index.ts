import type { DeliveryKind, DeliveryOf } from "#contract/core/deliveries.ts";
import { refuseMissing } from "#domain/refusal.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import { nudge } from "../../platform/nats.ts";
import type { Tx } from "../../platform/storage/database.ts";

const PAGE = 100;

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
  addRoutes: (router: Router) => void;
}

export function createDeliveries({ db, secrets, nats }: Platform): Deliveries {
  return {
    async send(tx, venueId, kind, key, body, images = new Map()) {
      const [IS_IT, which] = ["venue_id = $1 AND kind = $2 AND key = $3", [venueId, kind, key]];
      const before = await tx.row<{ body: Buffer }>(`SELECT body FROM deliveries WHERE ${IS_IT}`, which);
      if ((before ? secrets.unsealBytes(before.body).toString() : "null") === JSON.stringify(body)) return;
      // The venue's lock orders them. The time keeps them rising after Core's own database is restored.
      const { serial } =
        (await tx.row<{ serial: number }>(
          `UPDATE venues SET latest_delivery = greatest(latest_delivery + 1, (extract(epoch FROM now()) * 1000)::bigint)
           WHERE venue_id = $1 RETURNING latest_delivery AS serial`,
          [venueId],
        )) ?? refuseMissing("venue");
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
    addRoutes(router) {
      router.answer("GET /link/deliveries", async ({ caller, query }) => {
        const sql = `
          SELECT serial, kind, key, body,
            ARRAY(SELECT id FROM delivery_media m WHERE (m.kind, m.key) = (d.kind, d.key)) AS media_ids
          FROM deliveries d WHERE serial > $1 ORDER BY serial LIMIT $2`;
        type Row = { serial: number; kind: string; key: string; body: Buffer; mediaIds: string[] };
        const rows = await db.asVenue(caller.id, (tx) => tx.rows<Row>(sql, [query.after, PAGE + 1]));
        return {
          items: rows.slice(0, PAGE).map((row) => ({ ...row, body: secrets.unseal(row.body) })),
          hasMore: rows.length > PAGE,
        };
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
