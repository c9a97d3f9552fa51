import type { OwnProfile, OwnReceipt, OwnStanding } from "#contract/portal.ts";
import type { ReceiptView } from "#contract/receipts.ts";
import type { OwnReservation } from "#contract/reservations.ts";
import { sumOf } from "#domain/lists.ts";
import { shortName } from "#domain/players/public-name.ts";
import { refuseField } from "#domain/refusal.ts";
import { POINT } from "#domain/points/units.ts";
import type { Phone } from "#leaf/platform/access.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Players } from "../players/index.ts";
import { historyOf, statisticsOf } from "../profiles/index.ts";
import type { Receipts } from "../receipts/index.ts";
import type { Nudges } from "./nudges.ts";

/** Each change is journaled, and has every public list of names made again. */
const NAME_CHANGES_PER_HOUR = 10;
const HOUR_MS = 60 * 60_000;

interface Sources {
  players: Players;
  receipts: Receipts;
  nudges: Nudges;
  nightOf: (playerIds: string[]) => OwnStanding[];
  reservationsOf: (playerId: string) => OwnReservation[];
  coreUrl: () => string | null;
}

export function ownReceipt(receipt: ReceiptView): OwnReceipt {
  const { number, kind, at, tournamentId, tournamentName, corrects, seat } = receipt;
  const { currency, amount, lines, tender, chips, bountyChips } = receipt;
  return {
    ...{ number, kind, at, tournamentId, tournamentName, corrects, seat },
    ...{ currency, amount, lines, tender, chips, bountyChips },
  };
}

/** No route here takes a player's id: the token alone says whose data it is. */
export function addOwnRoutes(
  router: Router,
  { db, changes, machine }: Platform,
  { players, receipts, nudges, nightOf, reservationsOf, coreUrl }: Sources,
): void {
  const nameChanges = new Map<string, number[]>();

  function countNameChange(id: string): void {
    const nowMs = machine.monotonicMs();
    const recent = (nameChanges.get(id) ?? []).filter((atMs) => nowMs - atMs < HOUR_MS);
    if (recent.length >= NAME_CHANGES_PER_HOUR)
      throw new Problem(429, "too_many_name_changes", "You have changed your name often. Ask the desk.");
    nameChanges.set(id, [...recent, nowMs]);
  }

  function profileOf(phone: Phone): OwnProfile {
    const { name, nickname, nameChoice, publicName, feltProfile } = players.get(phone.playerId);
    const ids = players.idsOf(phone.playerId);
    // Reading the night may move the revision on, so it comes first.
    const tournaments = nightOf(ids);
    const history = historyOf(db, ids);
    const { played, wins, cashes, bestPlace, knockouts } = statisticsOf(history);
    const points = sumOf(history, (each) => Math.round(each.points * POINT)) / POINT;
    return {
      ...{ name, shortName: shortName(name), nickname, nameChoice, publicName },
      cardCode: players.cardCodeOf(phone.playerId),
      nudge: { key: phone.nudgeKey, revision: nudges.revisionOf(phone) },
      tournaments,
      reservations: reservationsOf(phone.playerId),
      ...{ feltProfile, coreUrl: coreUrl() },
      record: { played, wins, cashes, bestPlace, knockouts, points },
    };
  }

  router.answer("GET /play/me", ({ phone }) => profileOf(phone));
  router.answer("GET /play/me/receipts", ({ phone, query }) => {
    const { items, nextCursor } = receipts.page({ ...query, playerId: phone.playerId });
    return { items: items.map(ownReceipt), nextCursor };
  });
  router.answer("GET /play/me/history", ({ phone, query }) =>
    pageOfList(historyOf(db, players.idsOf(phone.playerId)), query, (played) => played),
  );
  router.answer("PUT /play/me/name", ({ phone, body }) => {
    const { id, nickname, feltProfile } = players.get(phone.playerId);
    if (body.nameChoice === "nickname" && !feltProfile && !(body.nickname ?? nickname))
      refuseField("nickname", "Give a nickname to be shown by.");
    countNameChange(id);
    changes.transact(null, (change) => players.edit(change, id, body));
    return profileOf(phone);
  });
}
