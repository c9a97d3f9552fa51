import { isNotNull } from "drizzle-orm";
import { refuse } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { playerTable } from "../players/index.ts";
import type { Dependencies } from "./dependencies.ts";
import { receiveErasure } from "./erasures.ts";
import { offerRecords } from "./sources.ts";
import { receiveNameLimit, receivePassport, receiveProfile, unlink } from "./ties.ts";

export { requireNotPlaying } from "./ties.ts";

/** Each is a call to Core. */
const OFFERS_PER_HOUR = 20;
const HOUR_MS = 60 * 60_000;

/** A player's tie to their Felt profile. */
export interface Passports {
  addRoutes: (router: Router) => void;
}

export function createPassports(scope: Dependencies): Passports {
  const { db, changes, machine, players, media, erasure, link } = scope;
  const asked = new Map<string, number[]>();

  link.receive("passport", (change, delivered) => receivePassport(scope, change, delivered));
  link.receive("profile", (change, delivered) => receiveProfile(scope, change, delivered));
  link.receive("nameLimit", (change, delivered) => receiveNameLimit(scope, change, delivered));
  link.receive("erasure", (change, delivered) => receiveErasure(scope, change, delivered));
  offerRecords(scope);
  link.onLeave((change) => {
    const linked = db.select({ id: playerTable.id }).from(playerTable).where(isNotNull(playerTable.passport));
    for (const { id } of linked.all()) unlink(scope, change, id);
  });

  erasure.onExport("feltProfile", (ids) => {
    const [passport] = ids.flatMap((id) => players.rowOf(id).passport ?? []);
    if (!passport) return null;
    const { linkedAt, fields, nameChoice } = passport;
    const { photoId, ...contacts } = passport.setAside;
    return {
      linkedAt,
      fields,
      nameChoice,
      setAside: { ...contacts, photo: photoId && media.dataUrlOf(photoId) },
    };
  });

  function unlinkAll(change: Change, anyId: string): Record<string, never> {
    for (const id of players.idsOf(anyId)) unlink(scope, change, id);
    return {};
  }

  function countOffer(id: string): void {
    const nowMs = machine.monotonicMs();
    const recent = (asked.get(id) ?? []).filter((atMs) => nowMs - atMs < HOUR_MS);
    if (recent.length >= OFFERS_PER_HOUR)
      throw new Problem(429, "too_many_privacy_requests", "You have asked often. Wait an hour.");
    asked.set(id, [...recent, nowMs]);
  }

  return {
    addRoutes(router) {
      router.command("DELETE /players/{id}/felt-profile", ({ params }, change) =>
        unlinkAll(change, params.id),
      );
      router.answer("DELETE /play/me/felt-profile", ({ phone }) =>
        changes.transact(null, (change) => unlinkAll(change, phone.playerId)),
      );
      router.answer("POST /play/me/felt-profile/offer", ({ phone: { playerId } }) => {
        if (players.get(playerId).feltProfile)
          refuse("already_linked", "That player is already linked to a Felt profile.");
        countOffer(playerId);
        return link.ask("POST /link/profile-offers", { body: { playerId } });
      });
    },
  };
}
