import { inArray } from "drizzle-orm";
import { MAX_RESERVATIONS_PER_EVENT } from "#domain/lobby/limits.ts";
import { ended, isPending, settle, type Ending } from "#domain/lobby/queue.ts";
import { refuse } from "#domain/refusal.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { refuseErased } from "../players/index.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Events } from "./events.ts";
import type { Queues } from "./queues.ts";
import { reservations, type EventRow, type ReservationRow } from "./tables.ts";

/** Asking twice is asking once, for both reserving and cancelling: a second tap changes nothing. */
export interface Bookings {
  /** The player's latest reservation in each event, under any of their ids. */
  of: (playerId: string) => ReservationRow[];
  /** Their place in this event's queue, if they have one. */
  in: (event: EventRow, playerId: string) => ReservationRow | undefined;
  reserve: (change: Change, event: EventRow, playerId: string, keepsPlace?: boolean) => void;
  cancel: (change: Change, event: EventRow, playerId: string, by: Ending) => void;
  /** A bar that ends before the event starts does not count. */
  isBarredFrom: (event: EventRow, playerId: string) => boolean;
}

export function createBookings(
  { db, machine, players }: Dependencies,
  events: Events,
  queues: Queues,
): Bookings {
  function of(playerId: string): ReservationRow[] {
    const rows = db
      .select()
      .from(reservations)
      .where(inArray(reservations.playerId, players.idsOf(playerId)))
      .orderBy(reservations.turn)
      .all();
    // After a merge, the one that stands may be the earlier.
    const standingLast = rows.sort((a, b) => Number(a.status !== "ended") - Number(b.status !== "ended"));
    return [...new Map(standingLast.map((row) => [row.eventId, row])).values()];
  }

  function within({ id }: EventRow, playerId: string): ReservationRow | undefined {
    const ids = players.idsOf(playerId);
    return queues.of(id).find((row) => ids.includes(row.playerId));
  }

  function isBarredFrom({ startsAtMs }: EventRow, playerId: string): boolean {
    const { barred } = players.get(playerId);
    return barred !== null && (barred.until === null || Date.parse(barred.until) > (startsAtMs ?? 0));
  }

  function requireWelcome(event: EventRow, playerId: string): void {
    const { id, name, isErased } = players.get(playerId);
    refuseErased({ isErased });
    const { fate, isOpen, entered } = queues.doorOf(event);
    if (fate === "cancelled") refuse("event_cancelled", `${event.listing.name} was cancelled.`);
    if (fate === "over") refuse("event_over", `${event.listing.name} is over.`);
    if (entered.has(id)) refuse("already_entered", `${name} has already bought in.`);
    if (!isOpen) refuse("registration_closed", "Entries are closed.");
    if (event.listing.isCountsOnly)
      refuse("no_names", `${event.listing.name} is played without names, so it takes no reservations.`);
    if (!players.isListed(id)) refuse("player_unlisted", "A numbered stand-in cannot reserve a seat.");
    if (isBarredFrom(event, id)) refuse("player_barred", `${name} is barred.`);
  }

  function join(change: Change, event: EventRow, playerId: string): void {
    const queue = queues.of(event.id).map((row) => ({ ...row, playerId: queues.keptIdOf(row.playerId) }));
    if (queue.filter(isPending).length >= MAX_RESERVATIONS_PER_EVENT)
      refuse("too_many_reservations", "An event holds at most 2,000 reservations, with its waiting list.");
    const asking = { playerId, status: "waiting", endedBy: null } as const;
    const { status } = settle([...queue, asking], queues.doorOf(event)).at(-1) ?? asking;
    const times = { askedAtMs: change.atMs, changedAtMs: change.atMs };
    const row = db
      .insert(reservations)
      .values({ id: machine.newId(), eventId: event.id, playerId, status, hasWaited: false, ...times })
      .returning()
      .get();
    const type = status === "waiting" ? "joinedWaitingList" : "seatReserved";
    queues.move(change, event, row, { status, endedBy: null }, type);
  }

  return {
    of,
    in: within,
    isBarredFrom,
    reserve(change, event, playerId, keepsPlace = false) {
      const held = within(event, playerId);
      if (held && isPending(held)) return;
      requireWelcome(event, playerId);
      events.save(change, event);
      const last = keepsPlace ? of(playerId).find(({ eventId }) => eventId === event.id) : undefined;
      if (last?.endedBy === "staff" || last?.endedBy === "noShow")
        queues.move(change, event, last, { status: "reserved", endedBy: null });
      else join(change, event, players.keptIdOf(playerId));
      queues.settle(change, event);
    },
    cancel(change, event, playerId, by) {
      const held = within(event, playerId);
      if (!held) return;
      if (held.status === "entered")
        refuse("already_entered", `${players.nameOf(playerId)} has bought in. Refund that to free the seat.`);
      queues.move(change, event, held, ended(by));
      queues.settle(change, event);
    },
  };
}
