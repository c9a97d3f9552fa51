import { count, inArray } from "drizzle-orm";
import type { EventView, Seats } from "#contract/lobby.ts";
import { groupBy } from "#domain/lists.ts";
import { doorOfDate, seatsTaken } from "#domain/lobby/door.ts";
import { GRACE_MS, MAX_DATES_SHOWN, WEEKS_SHOWN } from "#domain/lobby/limits.ts";
import { isRegistrationOpen } from "#domain/tournament/entries/registration.ts";
import { statusOf } from "#domain/tournament/lifecycle/phase.ts";
import { prizePool } from "#domain/tournament/payouts/pool.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { prepared } from "#leaf/platform/storage/prepared.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Events } from "./events.ts";
import { reservations, type EventRow } from "./tables.ts";

const SHOWN_MS = WEEKS_SHOWN * 7 * 24 * 3_600_000;

export interface Views {
  /** Counts every queue once, and returns the way to read any event's seats. */
  seats: () => (event: EventRow, tournament?: Tournament) => Seats;
  /** The same for whole events. They hold counts, and never a name. */
  viewer: () => (event: EventRow) => EventView;
  /** The dates to come that no unfinished tournament stands for. */
  dates: () => EventRow[];
  /** Those that screens show. */
  datesShown: () => EventRow[];
}

const pendingByEvent = prepared((db) => {
  const { eventId, status } = reservations;
  return db
    .select({ eventId, status, count: count() })
    .from(reservations)
    .where(inArray(status, ["reserved", "waiting"]))
    .groupBy(status, eventId)
    .prepare();
});

export function createViews({ db, machine, time, tournaments }: Dependencies, events: Events): Views {
  const seats: Views["seats"] = () => {
    const rows = pendingByEvent(db).all();
    const counts = new Map(rows.map((row) => [`${row.status} ${row.eventId}`, row.count]));
    return ({ id, listing: { maxPlayers: max } }, tournament) => {
      const [reserved, waiting] = [counts.get(`reserved ${id}`) ?? 0, counts.get(`waiting ${id}`) ?? 0];
      const taken = reserved + (tournament ? seatsTaken(tournament) : 0);
      return { max, left: max === null ? null : Math.max(0, max - taken), reserved, waiting };
    };
  };

  function stateOf(
    { listing }: EventRow,
    tournament: Tournament | undefined,
  ): Pick<EventView, "phase" | "prizePool"> & { isOpen: boolean } {
    if (tournament) {
      const nowMs = time.nowMs();
      const { phase } = statusOf(tournament, nowMs);
      return { phase, prizePool: prizePool(tournament), isOpen: isRegistrationOpen(tournament, nowMs) };
    }
    const { fate, isOpen } = doorOfDate(listing, machine.wallMs());
    // A date that nobody opened in time was not played.
    return { phase: fate === "on" ? "scheduled" : "cancelled", prizePool: listing.guarantee, isOpen };
  }

  const dates: Views["dates"] = () =>
    events
      .after(machine.wallMs() - GRACE_MS)
      .filter(
        ({ planId, tournamentId, isDropped, listing }) =>
          planId !== null && !isDropped && (tournamentId === null || listing.isCancelled),
      );

  return {
    seats,
    dates,
    viewer() {
      const seatsOf = seats();
      return (event) => {
        const { id, planId, tournamentId, listing } = event;
        const { name, startsAt, currency, buyIn, guarantee, gameType, format, bountyKind } = listing;
        const tournament = tournamentId === null ? undefined : tournaments.get(tournamentId);
        const { isOpen, ...state } = stateOf(event, tournament);
        return {
          ...{ id, planId, tournamentId, name, startsAt, currency, buyIn, guarantee },
          ...{ gameType, format, bountyKind, ...state },
          seats: seatsOf(event, tournament),
          takesReservations: isOpen && !listing.isCountsOnly,
        };
      };
    },
    datesShown() {
      const startOf = (event: EventRow | undefined): number => event?.startsAtMs ?? 0;
      const byPlan = [...groupBy(dates(), ({ planId }) => planId).values()];
      // Each plan's next date comes first in line for a place, so that a main event months away has one.
      const next = byPlan.flatMap((own) => own.slice(0, 1));
      const later = byPlan
        .flatMap((own) =>
          own.slice(1).filter((event) => startOf(event) - startOf(own[0]) < SHOWN_MS - GRACE_MS),
        )
        .sort((a, b) => startOf(a) - startOf(b));
      return [...next, ...later].slice(0, MAX_DATES_SHOWN).sort((a, b) => startOf(a) - startOf(b));
    },
  };
}
