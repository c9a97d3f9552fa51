import { flightField, lastEntries } from "../tournament/entries/field.ts";
import { isRegistrationOpen } from "../tournament/entries/registration.ts";
import { isOver } from "../tournament/lifecycle/stage.ts";
import type { Tournament } from "../tournament/state.ts";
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
  return lastEntries(flightField(tournament)).size;
}

export function doorOfTournament(
  tournament: Tournament,
  nowMs: number,
  keptIdOf: (playerId: string) => string,
): Door {
  const { stage, settings, entries, refunds } = tournament;
  const refundedIds = new Set(refunds.filter(({ kind }) => kind === "buyIn").map(({ entryId }) => entryId));
  const latest = new Map(entries.map(({ id, playerId }) => [keptIdOf(playerId), id]));
  return {
    fate: stage === "cancelled" ? "cancelled" : isOver(tournament) ? "over" : "on",
    isOpen: isRegistrationOpen(tournament, nowMs),
    maxPlayers: settings.maxPlayers,
    taken: seatsTaken(tournament),
    entered: new Set([...lastEntries(tournament).keys()].map(keptIdOf)),
    refunded: new Set([...latest].filter(([, id]) => refundedIds.has(id)).map(([playerId]) => playerId)),
  };
}
