import { copyKey, MAX_RECIPIENTS, type OfferView, type Recipient } from "#contract/core/sharing.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Database, Tx } from "../../platform/storage/database.ts";
import { pageOfQuery } from "../../platform/storage/paging.ts";
import { recordAction } from "../activity/index.ts";
import { lockVenue, type VenueRow } from "../venues/index.ts";
import { post, recipientIdsOf, type Scope, type Which } from "./post.ts";

const RECIPIENTS = "FROM offer_recipients r WHERE (source_id, offer_id) = (o.venue_id, o.id)";
const COLUMNS = `id, venue_id, v.name AS venue_name, kind, o.name, currency, changed_at,
  (SELECT count(*) ${RECIPIENTS}) AS recipients`;
const OFFERS = "FROM offers o JOIN venues v USING (venue_id)";

async function offerOf(tx: Tx, { sourceId, id }: Which): Promise<OfferView & { version: string }> {
  const sql = `SELECT ${COLUMNS}, version ${OFFERS} WHERE venue_id = $1 AND id = $2`;
  return (await tx.row(sql, [sourceId, id])) ?? refuseMissing("offer");
}

const inWords = ({ kind, name, venueName }: OfferView): string => `the ${kind} ${name}, from ${venueName},`;

export function addSharingRoutes(router: Router, db: Database, scope: Scope): void {
  /** Both are locked: the owner so that no edit slips past, and the other as for any delivery. */
  async function open(
    tx: Tx,
    params: Record<"id" | "offerId" | "recipientId", string>,
  ): Promise<{ offer: OfferView; recipient: VenueRow; which: Which }> {
    await lockVenue(tx, params.id);
    const offer = await offerOf(tx, { sourceId: params.id, id: params.offerId });
    const recipient = await lockVenue(tx, params.recipientId);
    return { offer, recipient, which: { sourceId: offer.venueId, id: offer.id } };
  }

  router.answer("GET /admin/offers", ({ query }) => {
    // A venue that has left cannot take its offers back.
    const sql = `SELECT ${COLUMNS} ${OFFERS}
      WHERE (strpos(o.folded_name, $1) > 0 OR strpos(v.folded_name, $1) > 0)
        AND (venue_id IN (SELECT venue_id FROM venue_keys WHERE revoked_at IS NULL) OR EXISTS (SELECT ${RECIPIENTS}))
      ORDER BY v.folded_name, venue_id, o.folded_name, id`;
    return db.asPlatform((tx) => pageOfQuery<OfferView>(tx, sql, [fold(query.q ?? "")], query));
  });

  router.answer("GET /admin/venues/{id}/offers/{offerId}", ({ params }) =>
    db.asPlatform(async (tx) => {
      const { version, ...offer } = await offerOf(tx, { sourceId: params.id, id: params.offerId });
      const venues = await tx.rows<{ id: string; name: string }>(
        `SELECT venue_id AS id, name FROM offer_recipients JOIN venues USING (venue_id)
         WHERE source_id = $1 AND offer_id = $2 ORDER BY folded_name, venue_id`,
        [offer.venueId, offer.id],
      );
      const recipients: Recipient[] = [];
      for (const venue of venues) {
        const held = await scope.records.get(tx, venue.id, "copy", copyKey(offer.venueId, offer.id));
        const state = held?.version !== version ? "pending" : held.isTaken ? "delivered" : "otherCurrency";
        recipients.push({ ...venue, state });
      }
      return { ...offer, recipients };
    }),
  );

  router.answer("PUT /admin/venues/{id}/offers/{offerId}/recipients/{recipientId}", ({ params, caller }) =>
    db.asPlatform(async (tx) => {
      const { offer, recipient, which } = await open(tx, params);
      const sql = `INSERT INTO offer_recipients SELECT $1, $2, $3 WHERE $1::uuid <> $2::uuid
        ON CONFLICT (venue_id, source_id, offer_id) DO UPDATE SET offer_id = $3`;
      if ((await tx.run(sql, [params.recipientId, which.sourceId, which.id])) === 0)
        refuse("own_offer", `${offer.name} is ${offer.venueName}'s own.`);
      if ((await recipientIdsOf(tx, which)).length > MAX_RECIPIENTS)
        refuse("too_many_recipients", `One offer goes to at most ${MAX_RECIPIENTS} venues.`);
      await post(scope, tx, which, [params.recipientId]);
      await recordAction(tx, caller, `Shared ${inWords(offer)} with ${recipient.name}`, params.recipientId);
      return {};
    }),
  );

  router.answer("DELETE /admin/venues/{id}/offers/{offerId}/recipients/{recipientId}", ({ params, caller }) =>
    db.asPlatform(async (tx) => {
      const { offer, recipient, which } = await open(tx, params);
      const sql = "DELETE FROM offer_recipients WHERE venue_id = $1 AND source_id = $2 AND offer_id = $3";
      if ((await tx.run(sql, [params.recipientId, which.sourceId, which.id])) === 0)
        refuse("not_shared", `${offer.name} is not shared with ${recipient.name}.`);
      await scope.deliveries.send(tx, params.recipientId, "shared", copyKey(which.sourceId, which.id), null);
      await recordAction(
        tx,
        caller,
        `Stopped sharing ${inWords(offer)} with ${recipient.name}`,
        params.recipientId,
      );
      return {};
    }),
  );
}
