import { idSchema } from "#contract/common.ts";
import { copyKey, type Offer } from "#contract/core/sharing.ts";
import { fold } from "#domain/words.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Venues } from "../venues/index.ts";
import { post, recipientIdsOf, reconcile, sharedOf, type Scope, type Which } from "./post.ts";
import { addSharingRoutes } from "./routes.ts";

export interface Sharing {
  addRoutes: (router: Router) => void;
}

/** Passes what one venue offers to the venues that an admin has chosen, and again with each change. */
export function createSharing({ db }: Platform, scope: Scope & { venues: Venues }): Sharing {
  const { records, deliveries, venues } = scope;

  async function follow(tx: Tx, which: Which, offer: Offer | null): Promise<void> {
    const { sourceId, id } = which;
    await tx.run("DELETE FROM offers WHERE venue_id = $1 AND id = $2", [sourceId, id]);
    if (offer) {
      const { version } = await sharedOf(tx, which, offer);
      await tx.run("INSERT INTO offers VALUES ($1, $2, $3, $4, $5, $6, $7)", [
        ...[sourceId, id, offer.kind, offer.name, fold(offer.name), offer.currency, version],
      ]);
    }
    await post(scope, tx, which, await recipientIdsOf(tx, which));
  }

  records.onChanged("offer", async (tx, sourceId, id, offer) => {
    if (idSchema.safeParse(id).success) await tx.asPlatform(() => follow(tx, { sourceId, id }, offer));
  });
  records.onChanged("copy", (tx, venueId, key, held) =>
    tx.asPlatform(() => reconcile(scope, tx, venueId, key, held)),
  );

  venues.onRenamed(async (tx, sourceId) => {
    const ids = (await tx.rows<{ id: string }>("SELECT id FROM offers")).map(({ id }) => id);
    for (const [id, offer] of await records.list(tx, sourceId, "offer", ids))
      await tx.asPlatform(() => follow(tx, { sourceId, id }, offer));
  });
  venues.onLeft((tx, leaverId) =>
    tx.asPlatform(async () => {
      const ended = await tx.rows<Which & { venueId: string }>(
        "DELETE FROM offer_recipients WHERE venue_id = $1 OR source_id = $1 RETURNING venue_id, source_id, offer_id AS id",
        [leaverId],
      );
      for (const { venueId, sourceId, id } of ended)
        await deliveries.send(tx, venueId, "shared", copyKey(sourceId, id), null);
    }),
  );

  return { addRoutes: (router) => addSharingRoutes(router, db, scope) };
}
