import { and, inArray, isNull, lte } from "drizzle-orm";
import { GRACE_MS } from "#domain/lobby/limits.ts";
import { limit } from "#domain/tournament/sales/sell.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { counted } from "#domain/words.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { dateAt } from "./dates.ts";
import type { Scope } from "./scope.ts";
import { events as eventTable, reservations, type EventRow } from "./tables.ts";

const MINUTE_MS = 60_000;
const DOUBT_MS = 60 * MINUTE_MS;

/** Keeps each queue in step with its tournament, whichever route changed that. */
export function followTournaments({ tournaments, events, queues }: Scope): void {
  function keepPromises(change: Change, event: EventRow, tournament: Tournament): void {
    const sale = tournament.sales.at(-1);
    const { maxPlayers } = tournament.settings;
    if (sale?.actionId !== change.actionId || maxPlayers === null) return;
    const held = queues.of(event.id).filter(({ status }) => status === "reserved");
    if (held.length === 0) return;
    const { entered, taken } = queues.doorOf(event, tournament);
    const promised = held.filter(({ playerId }) => !entered.has(queues.keptIdOf(playerId))).length;
    if (promised === 0 || taken + promised <= maxPlayers) return;
    limit(
      sale,
      "seats_reserved",
      `The tournament is full, with ${counted(promised, "seat")} reserved. Cancel a reservation, or put this player on the waiting list.`,
    );
  }

  // Each event of a command comes with the same final state.
  let followed: Tournament | undefined;
  tournaments.project((tournament, _, change) => {
    if (tournament === followed) return;
    followed = tournament;
    const event = events.of(tournament);
    keepPromises(change, event, tournament);
    queues.revise(change, event, tournament);
  });
}

/** A bar ends a player's reservations, and of a merged pair's the earlier stands. */
export function followPlayers({ changes, players, events, queues, bookings }: Scope): void {
  players.onChanged((playerId) => {
    const open = bookings
      .of(playerId)
      .filter(
        ({ status, endedBy }) => status !== "entered" && (endedBy ?? "eventCancelled") === "eventCancelled",
      );
    if (open.length === 0) return;
    changes.transact(null, (change) => {
      for (const { eventId } of open) {
        const event = events.find(eventId);
        queues.settle(change, event);
        const held = bookings.in(event, playerId);
        if (held && held.status !== "entered" && bookings.isBarredFrom(event, playerId))
          bookings.cancel(change, event, playerId, "barred");
        events.announce(change);
      }
    });
  });
}

/** Returns the pulse, which lists each day's new dates and lets go of those that nobody opened. */
export function followCalendar(scope: Scope): () => void {
  const { db, machine, changes, topics, venue, plans, queues, onError } = scope;
  let [minute, day] = ["", ""];
  const aheadMs = (): number => machine.wallMs() - machine.monotonicMs();
  let [wasAheadMs, doubtedUntilMs] = [aheadMs(), 0];

  function lapsed(): EventRow[] {
    const pending = db
      .select({ id: reservations.eventId })
      .from(reservations)
      .where(inArray(reservations.status, ["reserved", "waiting"]));
    const { id, tournamentId, startsAtMs } = eventTable;
    return db
      .select()
      .from(eventTable)
      .where(and(inArray(id, pending), isNull(tournamentId), lte(startsAtMs, machine.wallMs() - GRACE_MS)))
      .all();
  }

  function catchUp(today: string): void {
    // A date that has leapt ahead may be a mistake, and a reservation that has ended does not come back.
    if (aheadMs() - wasAheadMs > DOUBT_MS) doubtedUntilMs = machine.monotonicMs() + DOUBT_MS;
    wasAheadMs = aheadMs();
    const due = machine.monotonicMs() < doubtedUntilMs ? [] : lapsed();
    if (due.length === 0 && today === day) return;
    changes.transact(null, (change) => {
      for (const event of due) queues.settle(change, event);
      if (today !== day) for (const plan of plans.running()) plans.layOut(change, plan);
    });
    day = today;
  }

  return () => {
    const { timeZone, currency } = venue.get();
    const [wallMs, setting] = [machine.wallMs(), `${timeZone} ${currency.code}`];
    const now = `${Math.floor(wallMs / MINUTE_MS)} ${setting}`;
    if (now === minute) return;
    minute = now;
    try {
      catchUp(`${dateAt(wallMs, timeZone)} ${setting}`);
      topics.changed("lobby/dates");
    } catch (error) {
      onError(error);
    }
  };
}
