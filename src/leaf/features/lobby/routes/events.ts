import type { DeepReadonly } from "#contract/declare.ts";
import type { StaffEvent } from "#contract/lobby.ts";
import { GRACE_MS } from "#domain/lobby/limits.ts";
import { refuse, refuseField } from "#domain/refusal.ts";
import type { TablePlan } from "#domain/tournament/seating/tables.ts";
import type { Settings } from "#domain/tournament/settings.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { dateAt, fallsOn, requireWithinReach } from "../dates.ts";
import { detailOf } from "../detail.ts";
import type { Scope } from "../scope.ts";
import type { EventRow, PlanRow } from "../tables.ts";

export function addEventRoutes(router: Router, scope: Scope): void {
  const { machine, topics, venue, room, tournaments, events, queues, plans, views } = scope;
  const staffView = (event: EventRow, view = views.viewer()): DeepReadonly<StaffEvent> => ({
    ...view(event),
    changes: event.changes,
  });

  function record(change: Change, event: EventRow, type: string, details: object = {}): void {
    change.append({
      stream: `event:${event.id}`,
      type,
      payload: { name: events.titleOf(event), ...details },
    });
  }

  /** Refuses unless the event is a date that is still to come, and gives its plan. */
  function planOf({ planId, tournamentId, isDropped, startsAtMs, listing: { name } }: EventRow): PlanRow {
    if (planId === null || tournamentId !== null)
      refuse("event_opened", `${name} is a tournament. Change or cancel it in its settings.`);
    if (isDropped) refuse("event_cancelled", `${name} is no longer played on that date.`);
    if ((startsAtMs ?? 0) + GRACE_MS <= machine.wallMs())
      refuse("event_over", `That date of ${name} has passed.`);
    return plans.find(planId);
  }

  /** Enough for those who have reserved, so that they are spread out as they arrive. A draw opens its own. */
  function tablesFor(players: number, { seating, format }: Settings): TablePlan[] {
    if (players <= seating.seatsPerTable || format.kind === "headsUp" || format.kind === "shootout")
      return [];
    let seats = 0;
    return room.tables(tournaments.unfinished()).flatMap((table) => {
      if (table.heldBy || seats >= players) return [];
      seats += Math.min(table.seats, seating.seatsPerTable);
      return { roomTableId: table.id };
    });
  }

  function open(change: Change, event: EventRow): string {
    const plan = planOf(event);
    if (event.isSkipped)
      refuse("event_cancelled", `${event.listing.name} was cancelled. Put it back on first.`);
    const base = plans.settingsOf(plan, event);
    const { currency, timeZone } = venue.get();
    const tournament = tournaments.create(change, {
      ...{ name: event.listing.name, templateId: plan.templateId, currency, timeZone, base },
      settings: { seating: { opensTables: true } },
      tables: tablesFor(views.seats()(event).reserved, base),
    });
    queues.revise(change, { ...event, tournamentId: tournament.id }, tournament);
    record(change, event, "opened", { tournamentId: tournament.id });
    return tournament.id;
  }

  topics.define("lobby/dates", () => ({ items: views.datesShown().map(views.viewer()) }));

  router.answer("GET /events", ({ query }) => {
    const unfinished = tournaments.unfinished().filter(({ isReopened }) => !isReopened);
    const playing = new Set(unfinished.filter(({ stage }) => stage === "playing").map(({ id }) => id));
    const dueMs = ({ tournamentId, startsAtMs }: EventRow): number =>
      playing.has(tournamentId ?? "") ? 0 : (startsAtMs ?? 1);
    const all = [...unfinished.map(events.of), ...views.dates()].sort((a, b) => dueMs(a) - dueMs(b));
    const view = views.viewer();
    return pageOfList(all, query, (event) => staffView(event, view));
  });

  router.answer("GET /events/{id}", ({ params }) => detailOf(scope, events.find(params.id)));

  router.command("PUT /events/{id}/changes", ({ params, body: changes }, change) => {
    const before = events.find(params.id);
    const after = plans.relisted(planOf(before), { ...before, changes });
    const today = dateAt(change.atMs, venue.get().timeZone);
    if (changes.date) requireWithinReach("date", changes.date, today);
    const { startsAt } = after.listing;
    if (startsAt !== before.listing.startsAt && Date.parse(startsAt ?? "") < change.atMs)
      refuseField((changes.date ?? today) < today ? "date" : "time", "Has already passed.");
    const name = events.titleOf(before);
    recordEdit(change, {
      kind: "event",
      hasProse: true,
      id: before.id,
      before: { ...before.changes, title: before.changes.name, name },
      after: { ...changes, title: changes.name, name },
    });
    queues.revise(change, after);
    return staffView(after);
  });

  router.command("POST /events/{id}/skip", ({ params }, change) => {
    const before = events.find(params.id);
    const after = plans.relisted(planOf(before), { ...before, isSkipped: true });
    if (!before.isSkipped) record(change, after, "skipped");
    queues.revise(change, after);
    return staffView(after);
  });

  router.command("POST /events/{id}/restore", ({ params }, change) => {
    const before = events.find(params.id);
    // One that was opened by mistake, and cancelled, becomes a date again.
    const tournamentId = before.listing.isCancelled ? null : before.tournamentId;
    const date = { ...before, tournamentId, isSkipped: false };
    const plan = planOf(date);
    if (plan.isStopped || !fallsOn(plan, date.planDate ?? ""))
      refuse("event_cancelled", `${plan.name} is no longer played on that date.`);
    const after = plans.relisted(plan, date);
    if (before.listing.isCancelled) record(change, after, "restored");
    queues.revise(change, after);
    return staffView(after);
  });

  router.command("POST /events/{id}/open", ({ params }, change) => {
    const event = events.find(params.id);
    if (event.tournamentId !== null && event.listing.isCancelled)
      refuse("event_cancelled", `${event.listing.name} was cancelled.`);
    const tournamentId = event.tournamentId ?? open(change, event);
    return { ...views.viewer()({ ...event, tournamentId }), tournamentId };
  });
}
