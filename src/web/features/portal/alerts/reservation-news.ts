import type { OwnReservation } from "#contract/reservations.ts";

/** What a player has already been told of one reservation. */
export type Heard = Pick<OwnReservation, "status" | "startsAt">;

export type ReservationNews = "promoted" | "backOn" | "demoted" | "ended" | "newStart";

/** Compares standings and not events, so that what happened while the phone was at home is told too. */
export function reservationNews(own: OwnReservation, heard: Heard | undefined): ReservationNews | null {
  const { status, startsAt, hasWaited } = own;
  // The desk may have made it, and the waiting list moved, before this phone heard of it.
  const before = heard ?? { status: hasWaited || status === "waiting" ? "waiting" : "reserved", startsAt };
  if (status === before.status) return status !== "ended" && startsAt !== before.startsAt ? "newStart" : null;
  if (status === "ended") return "ended";
  if (before.status === "ended") return "backOn";
  return status === "reserved" ? "promoted" : "demoted";
}
