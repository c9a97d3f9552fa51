import { eq } from "drizzle-orm";
import type { DeliveryOf } from "#contract/core/deliveries.ts";
import { hasPartIn } from "#domain/players/aliases.ts";
import { mostPrivate } from "#domain/players/public-name.ts";
import { refuse } from "#domain/refusal.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Delivered } from "../link/index.ts";
import type { Passport } from "../players/index.ts";
import { recordAbout, type Dependencies } from "./dependencies.ts";
import { endedLinks } from "./tables.ts";

// Each id here is one very record, whatever it is merged with, so that undoing a merge takes the link along.

export const hasEnded = ({ db }: Dependencies, linkId: string): boolean =>
  db.select().from(endedLinks).where(eq(endedLinks.linkId, linkId)).get() !== undefined;

/** The name and nickname stay, and so does the limit on showing them. The rest goes back to what it was. */
export function unlink(scope: Dependencies, change: Change, id: string): void {
  const { db, players, media } = scope;
  const { passport, nameChoice, photoId } = players.rowOf(id);
  if (!passport) return;
  const { linkId, setAside } = passport;
  if ("photoId" in setAside && photoId !== null) media.remove(change, photoId);
  players.stamp(
    change,
    id,
    { ...setAside, nameChoice: mostPrivate([nameChoice, passport.nameChoice]) },
    null,
  );
  db.insert(endedLinks).values({ linkId }).onConflictDoNothing().run();
  recordAbout(scope, change, id, "feltProfileUnlinked", { linkId });
}

const isHere = ({ players }: Dependencies, id: string): boolean => players.has(id) && !players.isErased(id);

function link(scope: Dependencies, change: Change, id: string, body: DeliveryOf<"passport">): Passport {
  const { players } = scope;
  const { linkId, linkedAt, nameChoice } = body;
  // Two profiles are two people, whatever was thought here while Core was out of reach.
  for (const other of players.idsOf(id)) if (players.rowOf(other).passport) players.part(change, id, other);
  recordAbout(scope, change, id, "feltProfileLinked");
  return { linkId, linkedAt, nameChoice, fields: [], photoId: null, setAside: {} };
}

export function receivePassport(
  scope: Dependencies,
  change: Change,
  { key: id, body }: Delivered<"passport">,
): void {
  const { players } = scope;
  if (!isHere(scope, id)) return;
  const standing = body && !hasEnded(scope, body.linkId) ? body : null;
  if (players.rowOf(id).passport?.linkId !== standing?.linkId) unlink(scope, change, id);
  if (!standing) return;
  const row = players.rowOf(id);
  const passport = row.passport ?? link(scope, change, id, standing);
  const { email = row.email, phone = row.phone, ...photo } = passport.setAside;
  const { contacts } = standing;
  players.stamp(change, id, contacts ?? { email, phone }, {
    ...passport,
    fields: ["name", "nickname", "photoId", ...(contacts ? (["email", "phone"] as const) : [])],
    // Showing less never waits. Showing more comes together with the name that it is meant for.
    nameChoice: mostPrivate([passport.nameChoice, standing.nameChoice]),
    setAside: contacts ? { ...photo, email, phone } : photo,
  });
}

/** Core renames nobody in the middle of a game. */
export function requireNotPlaying(tournaments: Dependencies["tournaments"], ids: string[]): void {
  const running = tournaments
    .unfinished()
    .find((each) => each.stage !== "registration" && hasPartIn(each, ids));
  if (running) refuse("tournament_running", `A player's new name waits until ${running.name} is over.`);
}

export function receiveNameLimit(
  scope: Dependencies,
  change: Change,
  { key: id, body }: Delivered<"nameLimit">,
): void {
  if (!body || !isHere(scope, id)) return;
  const { passport, nameChoice } = scope.players.rowOf(id);
  const limited = mostPrivate([nameChoice, body.nameChoice]);
  if (limited !== nameChoice) scope.players.stamp(change, id, { nameChoice: limited }, passport);
}

export function receiveProfile(scope: Dependencies, change: Change, delivered: Delivered<"profile">): void {
  const { players, media, tournaments } = scope;
  const { key: id, body, images } = delivered;
  if (!body || !isHere(scope, id) || hasEnded(scope, body.linkId)) return;
  const { passport, ...row } = players.rowOf(id);
  if (passport?.linkId !== body.linkId) refuse("link_awaited", "A player's Felt profile waits for its link.");
  const { name, nickname, nameChoice } = body;
  if (name !== row.name || nickname !== row.nickname) requireNotPlaying(tournaments, players.idsOf(id));

  const isProfilesPhoto = "photoId" in passport.setAside;
  let { photoId } = row;
  if (!isProfilesPhoto || body.photoId !== passport.photoId) {
    if (isProfilesPhoto && photoId !== null) media.remove(change, photoId);
    const image = images.get(body.photoId ?? "");
    photoId = image ? media.add(change, image, false).id : null;
    if (photoId !== null) media.take(photoId, { field: "photoId", isPublic: false });
  }
  const setAside = { photoId: row.photoId, ...passport.setAside };
  players.stamp(
    change,
    id,
    { name, nickname, photoId },
    { ...passport, nameChoice, photoId: body.photoId, setAside },
  );
}
