import type { LinkOffer } from "#contract/core/profile-links.ts";
import { refuse, Refusal, refuseMissing } from "#domain/refusal.ts";
import type { Router } from "../../platform/http/router.ts";
import { hashOf, newToken } from "../../platform/secrets.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { lockVenue } from "../venues/index.ts";
import { tiesOf } from "./identities.ts";
import { deliverProfile, endLink, idsOf, linksOf, linkView, lockLinksOf, type LinkRow } from "./links.ts";
import type { Scope } from "./scope.ts";

const OFFER_LIFE_MINUTES = 30;
const MAX_LINKS = 200;

interface Offer {
  venueId: string;
  venueName: string;
  playerId: string;
}

async function offerOf(tx: Tx, code: string): Promise<Offer> {
  const offer = await tx.row<Offer>(
    `SELECT venue_id, name AS venue_name, player_id FROM link_offers JOIN venues USING (venue_id)
     WHERE code_hash = $1 AND expires_at > now()`,
    [hashOf(code)],
  );
  if (offer) return offer;
  const sentence = "This link has been used, or is too old. Ask for a new one on the venue's page, under Me.";
  throw new Refusal("missing", "offer_ended", sentence);
}

export function addLinkRoutes(router: Router, scope: Scope): void {
  const { db, store, records, urls } = scope;

  /** The venue's record, if it may be linked. */
  async function freeRecord(tx: Tx, venueId: string, playerId: string): Promise<LinkOffer["player"]> {
    const [tie] = await tiesOf(tx, venueId, [playerId]);
    if (tie?.isErased) refuse("player_erased", "That player has been erased.");
    if (!tie || tie.personId !== null || tie.isDisputed)
      refuse("already_linked", "That player is already linked to a Felt profile.");
    const record = await records.get(tx, venueId, "player", tie.keptId);
    if (record?.mergedInto !== null)
      refuse("player_not_synced", "Core has yet to hear of that player. Try again in a moment.");
    return { name: record.name, nickname: record.nickname, nameChoice: record.nameChoice };
  }

  const ownLink = (links: LinkRow[], id: string): LinkRow =>
    links.find((link) => link.id === id) ?? refuseMissing("link");

  router.answer("POST /link/profile-offers", ({ caller: { id: venueId }, body: { playerId } }) =>
    db.asVenue(venueId, async (tx) => {
      await lockVenue(tx, venueId);
      await freeRecord(tx, venueId, playerId);
      const code = newToken();
      await tx.run("DELETE FROM link_offers WHERE player_id = $1 OR expires_at < now()", [playerId]);
      const { expiresAt } = (await tx.row(
        "INSERT INTO link_offers VALUES ($1, $2, $3, now() + $4 * interval '1 minute') RETURNING expires_at",
        [venueId, playerId, hashOf(code), OFFER_LIFE_MINUTES],
      )) as { expiresAt: string };
      // After the #, it reaches no log.
      return { url: `${urls.pages}/connect#${code}`, expiresAt };
    }),
  );

  router.answer("POST /profile-offers/read", ({ body }) =>
    db.asPlatform(async (tx) => {
      const { venueId, venueName, playerId } = await offerOf(tx, body.code);
      const { played } = (await tx.row(
        "SELECT count(*) AS played FROM night_results WHERE venue_id = $1 AND player_id = ANY($2)",
        [venueId, await idsOf(tx, venueId, playerId)],
      )) as { played: number };
      return { venueName, played, player: await freeRecord(tx, venueId, playerId) };
    }),
  );

  router.answer("POST /me/links", ({ caller, body }) =>
    db.asPlatform(async (tx) => {
      const before = await store.lock(tx, caller.id);
      await lockVenue(tx, (await offerOf(tx, body.code)).venueId);
      // Someone else may have used it before the lock was ours.
      const { venueId, playerId } = await offerOf(tx, body.code);
      const links = await linksOf(tx, caller.id);
      const earlier = links.find((link) => link.venueId === venueId);
      if (earlier) await endLink(scope, tx, venueId, earlier.playerId);
      else if (links.length >= MAX_LINKS)
        refuse("too_many_links", `A profile links at most ${MAX_LINKS} venues. Unlink one first.`);
      await freeRecord(tx, venueId, playerId);
      await tx.run("DELETE FROM link_offers WHERE code_hash = $1", [hashOf(body.code)]);
      const { id } = (await tx.row(
        "INSERT INTO profile_links (venue_id, player_id, person_id, shares_contacts) VALUES ($1, $2, $3, $4) RETURNING id",
        [venueId, playerId, caller.id, body.sharesContacts],
      )) as { id: string };
      const person = { ...before, nameChoice: body.nameChoice ?? before.nameChoice };
      await store.save(tx, person);
      await deliverProfile(scope, tx, person);
      return linkView(ownLink(await linksOf(tx, caller.id), id));
    }),
  );

  router.answer("GET /me/links", async ({ caller }) => ({
    items: (await db.asPlatform((tx) => linksOf(tx, caller.id))).map(linkView),
    nextCursor: null,
  }));

  router.answer("PATCH /me/links/{id}", ({ caller, params, body: { sharesContacts } }) =>
    db.asPlatform(async (tx) => {
      const person = await store.lock(tx, caller.id);
      const link = ownLink(await lockLinksOf(tx, caller.id), params.id);
      await tx.run("UPDATE profile_links SET shares_contacts = $2 WHERE id = $1", [link.id, sharesContacts]);
      await deliverProfile(scope, tx, person);
      return linkView({ ...link, sharesContacts });
    }),
  );

  router.answer("DELETE /me/links/{id}", ({ caller, params }) =>
    db.asPlatform(async (tx) => {
      await store.lock(tx, caller.id);
      const { venueId, playerId } = ownLink(await lockLinksOf(tx, caller.id), params.id);
      await endLink(scope, tx, venueId, playerId);
      return {};
    }),
  );
}
