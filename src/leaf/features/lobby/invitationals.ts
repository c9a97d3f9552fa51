import { eq, sql } from "drizzle-orm";
import { dateFormat } from "#domain/intl-formats.ts";
import { isPending, type Standing } from "#domain/lobby/queue.ts";
import { Refusal } from "#domain/refusal.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { dateAt, startOf } from "./dates.ts";
import type { Scope } from "./scope.ts";
import { plans as planTable, reservations, type EventRow, type PlanRow } from "./tables.ts";

const MINUTE_MS = 60_000;

interface When {
  date: string;
  time: string;
}

/** An event with just enough seats for those who are invited. Anyone else who asks joins its waiting list. */
export interface Invitationals {
  /** Returns the event's id. A start that has passed becomes now. */
  schedule: (change: Change, event: When & { name: string; templateId: string }, invited: string[]) => string;
  move: (change: Change, eventId: string, when: When) => void;
  /** Whoever has bought in keeps their seat, and a reservation that staff cancelled stays cancelled. */
  reinvite: (change: Change, eventId: string, before: string[], after: string[]) => void;
  /** A date is cancelled. A tournament only loses its reservations, as it may hold money. */
  callOff: (change: Change, eventId: string, invited: string[]) => void;
  /** False once it is cancelled, or has passed unopened. */
  isOn: (eventId: string) => boolean;
  /** By kept id. */
  standingsIn: (eventId: string) => Map<string, Standing["status"]>;
}

export function createInvitationals(scope: Scope): Invitationals {
  const { db, machine, venue, players, templates, tournaments, events, queues, plans, bookings } = scope;

  function ahead({ date, time }: When, nowMs: number): Pick<PlanRow, "firstDate" | "time"> {
    const { timeZone } = venue.get();
    if (startOf(date, time, timeZone) >= nowMs) return { firstDate: date, time };
    return {
      firstDate: dateAt(nowMs + MINUTE_MS, timeZone),
      time: dateFormat("en-GB", { timeZone, timeStyle: "short" }).format(nowMs + MINUTE_MS),
    };
  }

  function save(change: Change, before: PlanRow | null, plan: PlanRow): void {
    db.insert(planTable).values(plan).onConflictDoUpdate({ target: planTable.id, set: plan }).run();
    recordEdit(change, { kind: "event-plan", id: plan.id, before, after: plan.isStopped ? null : plan });
    plans.layOut(change, plan);
  }

  function replan(change: Change, { planId }: EventRow, edit: (plan: PlanRow) => Partial<PlanRow>): void {
    const plan = plans.find(planId ?? "");
    save(change, plan, { ...plan, ...edit(plan) });
  }

  function reserve(change: Change, event: EventRow, playerId: string): void {
    try {
      bookings.reserve(change, event, playerId);
    } catch (error) {
      // One who is barred, or has bought in already, must not hold up the rest.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  function release(change: Change, event: EventRow, playerId: string): void {
    const held = bookings.in(event, playerId);
    if (held && isPending(held)) bookings.cancel(change, event, playerId, "staff");
  }

  function resize(change: Change, event: EventRow, by: number): void {
    if (by === 0 || event.listing.maxPlayers === null) return;
    const settings = { maxPlayers: Math.max(2, event.listing.maxPlayers + by) };
    if (event.tournamentId) tournaments.execute(change, event.tournamentId, { type: "edit", settings });
    else replan(change, event, (plan) => ({ settings: { ...plan.settings, ...settings } }));
  }

  return {
    schedule(change, { name, templateId, ...when }, invited) {
      const plan: PlanRow = {
        ...{ id: machine.newId(), name, notes: "For those who have qualified.", templateId },
        ...{ ...ahead(when, change.atMs), lastDate: null, weekdays: [], isStopped: false },
        template: templates.settingsOf(templateId),
        settings: { minPlayers: 2, maxPlayers: Math.max(2, invited.length), isCountsOnly: false },
      };
      save(change, null, plan);
      const [event] = plans.datesOf(plan) as [EventRow];
      for (const playerId of invited) reserve(change, event, playerId);
      return event.id;
    },
    move(change, eventId, when) {
      const event = events.find(eventId);
      const startsAt = instant(startOf(when.date, when.time, venue.get().timeZone));
      if (event.tournamentId)
        tournaments.execute(change, event.tournamentId, { type: "edit", settings: { startsAt } });
      else replan(change, event, () => ahead(when, change.atMs));
    },
    reinvite(change, eventId, ...lists) {
      const event = events.find(eventId);
      const [before, after] = lists.map((ids) => new Set(ids.map(players.keptIdOf))) as [
        Set<string>,
        Set<string>,
      ];
      const added = [...after].filter((id) => !before.has(id));
      const dropped = [...before].filter((id) => !after.has(id));
      for (const playerId of added) reserve(change, event, playerId);
      // A free seat goes to the first in line, so whoever is not invited goes to the back.
      for (const { id, playerId } of added.length > 0 ? queues.of(eventId).filter(isPending) : [])
        if (!after.has(queues.keptIdOf(playerId)))
          db.update(reservations)
            .set({ turn: sql`(SELECT max(turn) + 1 FROM reservations)` })
            .where(eq(reservations.id, id))
            .run();
      const { entered } = queues.doorOf(event);
      const isOut = (id: string): boolean => !entered.has(id);
      for (const playerId of dropped) release(change, event, playerId);
      resize(change, event, added.filter(isOut).length - dropped.filter(isOut).length);
      queues.settle(change, events.find(eventId));
    },
    callOff(change, eventId, invited) {
      const event = events.find(eventId);
      if (event.tournamentId) for (const playerId of invited) release(change, event, playerId);
      else replan(change, event, () => ({ isStopped: true }));
    },
    isOn(eventId) {
      const event = events.find(eventId);
      return event.tournamentId ? !event.listing.isCancelled : queues.doorOf(event).fate === "on";
    },
    standingsIn: (eventId) =>
      new Map(queues.of(eventId).map(({ playerId, status }) => [queues.keptIdOf(playerId), status])),
  };
}
