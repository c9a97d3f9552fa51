import type { OwnReservation } from "#contract/reservations.ts";
import { GRACE_MS } from "#domain/lobby/limits.ts";
import type { Ending } from "#domain/lobby/queue.ts";
import type { Scope } from "./scope.ts";

/** A player is told of the endings that they did not bring about. */
const NEWS: (Ending | null)[] = ["staff", "noShow", "barred", "eventCancelled"];

/** What a player holds or waits for, and what was taken from them for a night that is still to come. */
export function ownReservations(
  { machine, events, queues, bookings }: Scope,
  playerId: string,
): OwnReservation[] {
  return bookings
    .of(playerId)
    .flatMap((row) => {
      const { id, eventId, status, endedBy, hasWaited, changedAtMs } = row;
      if (status === "entered" || (status === "ended" && !NEWS.includes(endedBy))) return [];
      const { tournamentId, listing, startsAtMs } = events.find(eventId);
      if (status === "ended" && (startsAtMs ?? changedAtMs) + GRACE_MS <= machine.wallMs()) return [];
      const position = status === "waiting" ? queues.positionOf(row) : null;
      const { name, startsAt, isCancelled: isEventCancelled } = listing;
      return { id, eventId, tournamentId, name, startsAt, status, position, isEventCancelled, hasWaited };
    })
    .sort((a, b) => (a.startsAt ?? "").localeCompare(b.startsAt ?? ""));
}
