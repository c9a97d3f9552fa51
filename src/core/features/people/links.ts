import type { PersonView } from "#contract/core/people.ts";
import type { ProfileLink } from "#contract/core/profile-links.ts";
import { mostPrivate, publicNameOf } from "#domain/players/public-name.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { tiesOf } from "./identities.ts";
import type { Played, Scope } from "./scope.ts";

export interface LinkRow extends ProfileLink {
  venueId: string;
  playerId: string;
}

export type Linked = LinkRow & Played;

export const linkView = ({ id, venueName, linkedAt, sharesContacts, isConnected }: LinkRow): ProfileLink => ({
  ...{ id, venueName, linkedAt, sharesContacts, isConnected },
});

export function linksOf(tx: Tx, personId: string): Promise<LinkRow[]> {
  return tx.rows<LinkRow>(
    `SELECT id, venue_id, player_id, name AS venue_name, linked_at, shares_contacts,
       EXISTS (SELECT FROM venue_keys k WHERE k.venue_id = l.venue_id AND revoked_at IS NULL) AS is_connected
     FROM profile_links l JOIN venues USING (venue_id) WHERE person_id = $1 ORDER BY lower(name), venue_id`,
    [personId],
  );
}

/**
 * Locks the venues, and then reads the links again: a venue may have ended one meanwhile. Lock the person first.
 */
export async function lockLinksOf(tx: Tx, personId: string): Promise<LinkRow[]> {
  await tx.run(
    `SELECT FROM venues WHERE venue_id IN (SELECT venue_id FROM profile_links WHERE person_id = $1)
     ORDER BY venue_id FOR NO KEY UPDATE`,
    [personId],
  );
  return linksOf(tx, personId);
}

/** The ids that count as this player's at their venue, their own first. */
export async function idsOf(tx: Tx, venueId: string, playerId: string): Promise<string[]> {
  const [tie] = await tiesOf(tx, venueId, [playerId]);
  if (!tie || tie.isDisputed) return [playerId];
  const sql = "SELECT player_id FROM player_merges WHERE venue_id = $1 AND kept_id = $2 ORDER BY player_id";
  const duplicates = await tx.rows<{ playerId: string }>(sql, [venueId, tie.keptId]);
  return [...new Set([playerId, tie.keptId, ...duplicates.map((row) => row.playerId)])];
}

export async function withIds(tx: Tx, links: LinkRow[]): Promise<Linked[]> {
  const linked: Linked[] = [];
  for (const link of links) linked.push({ ...link, playerIds: await idsOf(tx, link.venueId, link.playerId) });
  return linked;
}

/** Sends every linked venue what the profile owns there, and nothing of any other venue. */
export async function deliverProfile(
  { store, deliveries }: Scope,
  tx: Tx,
  person: PersonView,
): Promise<void> {
  const { name, nickname, nameChoice, photoId, email, phone } = person;
  const links = await lockLinksOf(tx, person.id);
  const photo = photoId !== null && links.length > 0 && (await store.photoOf(tx, person.id));
  const images = new Map(photo ? [[photoId, photo]] : []);
  for (const { id: linkId, venueId, playerId, linkedAt, sharesContacts } of links) {
    const contacts = sharesContacts ? { email, phone } : null;
    await deliveries.send(tx, venueId, "passport", playerId, { linkId, linkedAt, nameChoice, contacts });
    await deliveries.send(
      tx,
      venueId,
      "profile",
      playerId,
      { linkId, name, nickname, nameChoice, photoId },
      images,
    );
  }
}

/** Without it, a name that was hidden while the venue was away would show again once the link is gone. */
async function leaveNameLimit(
  { deliveries, records }: Scope,
  tx: Tx,
  venueId: string,
  playerId: string,
): Promise<void> {
  const passport = await deliveries.latest(tx, venueId, "passport", playerId);
  if (!passport || passport.nameChoice === "full") return;
  const { linkId, nameChoice } = passport;
  await deliveries.send(tx, venueId, "nameLimit", playerId, { linkId, nameChoice });
  const [{ keptId } = { keptId: playerId }] = await tiesOf(tx, venueId, [playerId]);
  const record = await records.get(tx, venueId, "player", keptId);
  if (record?.mergedInto !== null) return;
  const limited = { ...record, nameChoice: mostPrivate([record.nameChoice, nameChoice]) };
  if (limited.nameChoice !== record.nameChoice)
    await records.overwrite(tx, venueId, "player", keptId, { ...limited, publicName: publicNameOf(limited) });
}

export async function endLink(scope: Scope, tx: Tx, venueId: string, playerId: string): Promise<void> {
  const { deliveries } = scope;
  await leaveNameLimit(scope, tx, venueId, playerId);
  for (const table of ["profile_links", "link_offers"])
    await tx.run(`DELETE FROM ${table} WHERE venue_id = $1 AND player_id = $2`, [venueId, playerId]);
  for (const kind of ["passport", "profile"] as const)
    await deliveries.send(tx, venueId, kind, playerId, null);
}
