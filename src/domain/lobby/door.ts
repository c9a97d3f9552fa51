import { byNumber, countPlayers, everyEntryOf } from "../tournament/entries/census.ts";
import { flightField } from "../tournament/entries/field.ts";
import { isRegistrationOpen } from "../tournament/entries/registration.ts";
import { isOver } from "../tournament/lifecycle/stage.ts";
import type { Entry, Tournament } from "../tournament/state.ts";
import { GRACE_MS } from "./limits.ts";
import type { Listing } from "./listing.ts";
import type { Door } from "./queue.ts";

export function doorOfDate({ isCancelled, startsAt, maxPlayers }: Listing, wallMs: number): Door {
  const isPast = startsAt !== null && Date.parse(startsAt) + GRACE_MS <= wallMs;
  const fate = isCancelled ? "cancelled" : isPast ? "over" : "on";
  return { fate, isOpen: fate === "on", maxPlayers, taken: 0, entered: new Set(), refunded: new Set() };
}

/** The limit counts players and not entries, as the desk does: a bust frees no seat. */
export function seatsTaken(tournament: Tournament): number {
  return countPlayers(flightField(tournament));
}

/** `idsOf` gives every id that a player may have entered under. */
export function doorOfTournament(
  tournament: Tournament,
  nowMs: number,
  idsOf: (playerId: string) => string[],
): Door {
  const { stage, settings, refunds } = tournament;
  const refundedIds = new Set(refunds.filter(({ kind }) => kind === "buyIn").map(({ entryId }) => entryId));
  const entriesOf = (playerId: string): Entry[] =>
    idsOf(playerId)
      .flatMap((id) => everyEntryOf(tournament, id))
      .sort(byNumber);
  return {
    fate: stage === "cancelled" ? "cancelled" : isOver(tournament) ? "over" : "on",
    isOpen: isRegistrationOpen(tournament, nowMs),
    maxPlayers: settings.maxPlayers,
    taken: seatsTaken(tournament),
    entered: { has: (playerId) => entriesOf(playerId).some(({ status }) => status !== "withdrawn") },
    refunded: { has: (playerId) => refundedIds.has(entriesOf(playerId).at(-1)?.id ?? "") },
  };
}
