import { joined } from "#client/messages/joined.ts";
import type { OwnReservation } from "#contract/reservations.ts";
import { formatsOf } from "#web/features/play/index.ts";
import { me } from "../me.svelte.ts";
import { words } from "../words/index.ts";

/** By the id of the event, or of its tournament. */
export function reservationIn(id: string): OwnReservation | undefined {
  return me.profile?.reservations.find(({ eventId, tournamentId }) => id === eventId || id === tournamentId);
}

export function statusOf({ status, position, isEventCancelled }: OwnReservation): {
  text: string;
  tone: "success" | "warning" | "danger";
} {
  const say = words.current;
  if (status === "reserved") return { text: say.seatReserved, tone: "success" };
  if (status === "waiting") return { text: say.onWaitingList(position ?? 0), tone: "warning" };
  return { text: isEventCancelled ? say.eventCancelled : say.reservationCancelled, tone: "danger" };
}

export function startOf({ startsAt }: OwnReservation): string {
  const { date, time } = formatsOf();
  return startsAt === null ? "" : joined(date(Date.parse(startsAt)), time(Date.parse(startsAt)));
}
