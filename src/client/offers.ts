import type { EventView } from "#contract/lobby.ts";
import type { LobbyItem } from "#contract/spectators.ts";
import type { Messages } from "./messages/index.ts";
import { joined } from "./messages/joined.ts";

/** A tournament, or a planned date that is not one yet. */
export type Offer = LobbyItem | EventView;

/** A start further off than this belongs to another day. */
const SOON_MS = 18 * 3_600_000;

export function isComing({ phase }: Pick<Offer, "phase">): boolean {
  return phase === "registration" || phase === "scheduled";
}

export function isTonight(offer: Pick<Offer, "phase" | "startsAt">, wallMs: number): boolean {
  if (!isComing(offer)) return offer.phase !== "cancelled";
  return !offer.startsAt || Date.parse(offer.startsAt) - wallMs < SOON_MS;
}

/** Those in play, then the rest by their start. One with no start time begins when the director says. */
export function offersOf(tournaments: readonly LobbyItem[], dates: readonly EventView[]): Offer[] {
  const dueMs = (offer: Offer): number =>
    "clock" in offer && !isComing(offer) ? 0 : offer.startsAt ? Date.parse(offer.startsAt) : 1;
  const all: Offer[] = [...tournaments, ...dates];
  // An old TV's sort is not stable.
  return all.slice().sort((a, b) => dueMs(a) - dueMs(b) || all.indexOf(a) - all.indexOf(b));
}

/** Empty for a regular tournament with no bounty. */
export function variantOf({ format, bountyKind }: Offer, { lists }: Messages): string {
  return joined(lists.formats[format], lists.bounties[bountyKind]);
}

export function kindOf(offer: Offer, messages: Messages): string {
  return joined(variantOf(offer, messages), offer.gameType);
}

export function seatsOf({ seats: { left, reserved, waiting } }: Offer, { lists }: Messages): string {
  if (left === null) return reserved > 0 ? lists.reserved(reserved) : "";
  return left > 0 ? lists.seatsLeft(left) : lists.full(waiting);
}

/** Empty unless one day has closed and the next has yet to begin. */
export function betweenDaysOf(offer: Offer, { format, next }: Messages): string {
  const label = "nextDay" in offer ? offer.nextDay : null;
  return label ? joined(format.stopped, `${next}: ${format.day(label)}`) : "";
}
