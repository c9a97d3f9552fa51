import { and, count, eq, lte, ne, or, sql } from "drizzle-orm";
import { doorOfDate, doorOfTournament } from "#domain/lobby/door.ts";
import { isPending, settle, type Door, type Ending, type Standing } from "#domain/lobby/queue.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { prepared } from "#leaf/platform/storage/prepared.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Events } from "./events.ts";
import { reservations, type EventRow, type ReservationRow } from "./tables.ts";

export interface Queues {
  /** In order of asking. Those that a cancelled event ended are still in it, since it may be put back on. */
  of: (eventId: string) => ReservationRow[];
  /** Of one that waits. */
  positionOf: (row: ReservationRow) => number;
  keptIdOf: (playerId: string) => string;
  /** Pass the tournament while a command on it is under way. */
  doorOf: (event: EventRow, tournament?: Tournament) => Door;
  /** Writes and journals one reservation's new standing. Settle its event afterwards. */
  move: (change: Change, event: EventRow, row: ReservationRow, to: Standing, type?: string) => void;
  /** Brings a queue into line with its event. Returns how many seats and places that ended. */
  settle: (change: Change, event: EventRow, tournament?: Tournament) => number;
  /** Saves an event and settles it; those in its queue hear if its listing has changed. */
  revise: Queues["settle"];
}

const ENDED: Record<Ending, string> = {
  player: "cancelledByPlayer",
  staff: "cancelledByStaff",
  noShow: "releasedAsNoShow",
  barred: "cancelledOnBarring",
  merged: "cancelledAsDuplicate",
  refunded: "endedByRefund",
  missed: "neverTakenUp",
  eventCancelled: "cancelledWithEvent",
};

/** The journal's type for a step, which the audit trail reads out as words. */
function typeOf(from: Standing, { status, endedBy }: Standing): string {
  if (endedBy) return ENDED[endedBy];
  if (status === "entered") return "boughtIn";
  if (status === "waiting") return "movedToWaitingList";
  return from.status === "waiting" ? "promotedFromWaitingList" : "reservedAgain";
}

/** Each waiting reservation's place in line, by its id. */
export function positionsIn(queue: readonly ReservationRow[]): Map<string, number> {
  return new Map(queue.filter(({ status }) => status === "waiting").map(({ id }, index) => [id, index + 1]));
}

const queueOf = prepared((db) =>
  db
    .select()
    .from(reservations)
    .where(
      and(
        eq(reservations.eventId, sql.placeholder("eventId")),
        or(ne(reservations.status, "ended"), eq(reservations.endedBy, "eventCancelled")),
      ),
    )
    .orderBy(reservations.turn)
    .prepare(),
);

export function createQueues(dependencies: Dependencies, events: Events): Queues {
  const { db, machine, time, players, tournaments, nudge } = dependencies;
  // A queue is settled after every command on its tournament, and looking up each player is most of that.
  const known = new Map<string, string[]>();
  let keptAt = players.revision();

  function idsOf(playerId: string): string[] {
    if (keptAt !== players.revision()) known.clear();
    keptAt = players.revision();
    const ids = known.get(playerId) ?? players.idsOf(playerId);
    known.set(playerId, ids);
    return ids;
  }

  const keptIdOf = (playerId: string): string => idsOf(playerId)[0] ?? playerId;

  const of = (eventId: string): ReservationRow[] => queueOf(db).all({ eventId });

  const doorOf: Queues["doorOf"] = ({ tournamentId, listing }, tournament) =>
    tournamentId === null
      ? doorOfDate(listing, machine.wallMs())
      : doorOfTournament(tournament ?? tournaments.get(tournamentId), time.nowMs(), idsOf);

  /** Events whose waiting list has moved up or down since they were last settled. */
  const shifted = new Set<string>();
  const toTell = new WeakMap<Change, Set<string>>();
  function tell(change: Change, rows: readonly ReservationRow[]): void {
    const playerIds = toTell.get(change) ?? new Set();
    if (!toTell.has(change)) change.afterCommit(() => playerIds.forEach((playerId) => nudge(playerId)));
    toTell.set(change, playerIds);
    for (const { playerId } of rows) playerIds.add(playerId);
  }

  const move: Queues["move"] = (change, event, row, to, type = typeOf(row, to)) => {
    const { id, playerId } = row;
    const hasWaited = row.hasWaited || to.status === "waiting";
    db.update(reservations)
      .set({ ...to, hasWaited, changedAtMs: change.atMs })
      .where(eq(reservations.id, id))
      .run();
    const name = `${players.nameOf(playerId)} for ${events.titleOf(event)}`;
    change.append({
      stream: `reservation:${id}`,
      type,
      payload: { eventId: event.id, playerId, ...to },
      personal: { subjectId: playerId, details: { name } },
    });
    events.announce(change);
    tell(change, [row]);
    if ((row.status === "waiting") !== (to.status === "waiting")) shifted.add(event.id);
  };

  const settleEvent: Queues["settle"] = (change, event, tournament) => {
    const queue = of(event.id);
    if (queue.length === 0) return 0;
    const standings = settle(
      queue.map((row) => ({ ...row, playerId: keptIdOf(row.playerId) })),
      doorOf(event, tournament),
    );
    let endedCount = 0;
    for (const [index, row] of queue.entries()) {
      const to = standings[index] ?? row;
      if (to.status === row.status && to.endedBy === row.endedBy) continue;
      move(change, event, row, to);
      endedCount += Number(isPending(row) && to.status === "ended");
    }
    if (shifted.delete(event.id))
      tell(
        change,
        queue.filter(({ status }) => status === "waiting"),
      );
    return endedCount;
  };

  return {
    of,
    positionOf: ({ eventId, turn }) =>
      db
        .select({ count: count() })
        .from(reservations)
        .where(
          and(
            eq(reservations.status, "waiting"),
            eq(reservations.eventId, eventId),
            lte(reservations.turn, turn),
          ),
        )
        .get()?.count ?? 0,
    keptIdOf,
    doorOf,
    move,
    settle: settleEvent,
    revise(change, event, tournament) {
      if (events.save(change, event)) tell(change, of(event.id).filter(isPending));
      return settleEvent(change, event, tournament);
    },
  };
}
