import { and, eq, gt, isNull } from "drizzle-orm";
import { GRACE_MS } from "#domain/lobby/limits.ts";
import { listingOf } from "#domain/lobby/listing.ts";
import { refuseMissing } from "#domain/refusal.ts";
import { requireCountable, requireSoundFormula } from "#domain/tournament/lifecycle/locked.ts";
import { mergeSettings, type Settings } from "#domain/tournament/settings.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { dateAt, datesAhead, fallsOn, startOf } from "./dates.ts";
import type { Dependencies } from "./dependencies.ts";
import { newEvent } from "./events.ts";
import type { Queues } from "./queues.ts";
import { events, plans, type EventRow, type PlanRow } from "./tables.ts";

type Slot = Pick<EventRow, "planDate" | "changes" | "isSkipped" | "isDropped">;

export interface Plans {
  find: (id: string) => PlanRow;
  /** Those with a date still to come. */
  running: () => PlanRow[];
  /** Its dates that are neither opened nor past, with those that are cancelled. */
  datesOf: (plan: PlanRow) => EventRow[];
  usualSettings: (plan: PlanRow) => Settings;
  /** What one date would be played with. */
  settingsOf: (plan: PlanRow, slot: Slot) => Settings;
  /** A date with its listing made afresh. */
  relisted: (plan: PlanRow, event: EventRow) => EventRow;
  /** Makes the plan's dates match it. Returns how many reservations that ended. */
  layOut: (change: Change, plan: PlanRow) => number;
}

function playable(settings: Settings): Settings {
  requireCountable(settings);
  requireSoundFormula(settings.pointsFormula);
  return settings;
}

export function createPlans({ db, machine, venue }: Dependencies, queues: Queues): Plans {
  // Checking settings is slow, and a plan has up to 91 dates.
  const merged = new WeakMap<PlanRow, Settings>();
  function usualSettings(plan: PlanRow): Settings {
    const settings = merged.get(plan) ?? playable(mergeSettings(plan.template, plan.settings));
    merged.set(plan, settings);
    return settings;
  }

  const today = (): string => dateAt(machine.wallMs(), venue.get().timeZone);
  const startMsOf = (plan: PlanRow, { planDate, changes }: Slot): number =>
    startOf(changes.date ?? planDate ?? plan.firstDate, changes.time ?? plan.time, venue.get().timeZone);

  const datesOf: Plans["datesOf"] = ({ id }) =>
    db
      .select()
      .from(events)
      .where(
        and(
          eq(events.planId, id),
          isNull(events.tournamentId),
          gt(events.startsAtMs, machine.wallMs() - GRACE_MS),
        ),
      )
      .all();

  const settingsOf: Plans["settingsOf"] = (plan, slot) => {
    const [usual, own] = [usualSettings(plan), slot.changes.settings];
    return {
      ...(own ? playable(mergeSettings(usual, own)) : usual),
      startsAt: instant(startMsOf(plan, slot)),
    };
  };

  function listing(plan: PlanRow, slot: Slot): EventRow["listing"] {
    const { name = plan.name, notes = plan.notes } = slot.changes;
    const isCancelled = slot.isSkipped || slot.isDropped;
    return listingOf({ name, notes, isCancelled, currency: venue.get().currency }, settingsOf(plan, slot));
  }

  const relisted: Plans["relisted"] = (plan, event) => ({ ...event, listing: listing(plan, event) });

  const takenDates = ({ id }: PlanRow): Set<string | null> =>
    new Set(
      db
        .select({ date: events.planDate })
        .from(events)
        .where(eq(events.planId, id))
        .all()
        .map(({ date }) => date),
    );

  function update(change: Change, plan: PlanRow): number {
    const dates = datesOf(plan);
    const [only, ...others] = dates.filter(({ isDropped }) => !isDropped);
    // A single event that is moved is still the same event, and keeps its reservations.
    const isMoved =
      plan.weekdays.length === 0 && others.length === 0 && !takenDates(plan).has(plan.firstDate);
    let endedCount = 0;
    for (const event of dates) {
      const planDate = isMoved && event === only ? plan.firstDate : (event.planDate ?? "");
      const isDropped = plan.isStopped || !fallsOn(plan, planDate);
      // A calendar that has heard of its cancellation needs to hear no more.
      if (isDropped && event.isDropped) continue;
      endedCount += queues.revise(change, relisted(plan, { ...event, planDate, isDropped }));
    }
    return endedCount;
  }

  function extend(change: Change, plan: PlanRow): void {
    const taken = takenDates(plan);
    const added = datesAhead(plan, today())
      .map((planDate) => ({ planDate, changes: {}, isSkipped: false, isDropped: false }))
      .filter((slot) => !taken.has(slot.planDate) && startMsOf(plan, slot) >= change.atMs)
      .map((slot) => ({
        ...newEvent(machine.newId(), listing(plan, slot), change.atMs),
        ...slot,
        planId: plan.id,
      }));
    if (added.length === 0) return;
    for (const event of added) queues.revise(change, event);
    change.append({
      stream: `event-plan:${plan.id}`,
      type: "datesListed",
      payload: { name: plan.name, dates: added.map(({ id, planDate }) => ({ id, date: planDate })) },
    });
  }

  return {
    datesOf,
    usualSettings,
    settingsOf,
    relisted,
    find: (id) => db.select().from(plans).where(eq(plans.id, id)).get() ?? refuseMissing("event plan"),
    running: () =>
      db
        .select()
        .from(plans)
        .where(eq(plans.isStopped, false))
        .all()
        .filter(
          (plan) =>
            (plan.weekdays.length > 0 && (plan.lastDate === null || plan.lastDate > today())) ||
            datesOf(plan).some(({ isDropped }) => !isDropped),
        ),
    layOut(change, plan) {
      const endedCount = update(change, plan);
      if (!plan.isStopped) extend(change, plan);
      return endedCount;
    },
  };
}
