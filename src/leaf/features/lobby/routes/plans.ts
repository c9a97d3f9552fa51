import { isDeepStrictEqual } from "node:util";
import type { DeepReadonly } from "#contract/declare.ts";
import type { PlanView } from "#contract/lobby.ts";
import { sumOf } from "#domain/lists.ts";
import { MAX_PLANS } from "#domain/lobby/limits.ts";
import { Refusal, refuse, refuseField } from "#domain/refusal.ts";
import { counted } from "#domain/words.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { dateAt, datesAhead, requireWithinReach, startOf } from "../dates.ts";
import type { Scope } from "../scope.ts";
import { plans as planTable, type PlanRow } from "../tables.ts";

export function addPlanRoutes(
  router: Router,
  { db, machine, venue, templates, events, plans, views }: Scope,
): void {
  function isBehindTemplate({ templateId, template }: PlanRow): boolean {
    try {
      // Through JSON, as the copy has been.
      return !isDeepStrictEqual(JSON.parse(JSON.stringify(templates.settingsOf(templateId))), template);
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  function view(plan: PlanRow, seatsOf = views.seats()): DeepReadonly<PlanView> {
    const { template: _template, isStopped: _isStopped, ...fields } = plan;
    const { buyIn, pool, maxPlayers } = plans.usualSettings(plan);
    const seats = plans.datesOf(plan).map((event) => seatsOf(event));
    return {
      ...fields,
      ...{ buyIn: { amount: buyIn.amount, chips: buyIn.chips }, guarantee: pool.guarantee, maxPlayers },
      isBehindTemplate: isBehindTemplate(plan),
      reservations: sumOf(seats, ({ reserved, waiting }) => reserved + waiting),
    };
  }

  function checkDates(before: PlanRow | null, plan: PlanRow): void {
    const { firstDate, lastDate, weekdays, time } = plan;
    const [wallMs, { timeZone }] = [machine.wallMs(), venue.get()];
    const today = dateAt(wallMs, timeZone);
    requireWithinReach("firstDate", firstDate, today);
    if (lastDate !== null && lastDate < firstDate)
      refuseField("lastDate", "Cannot be before the first date.");
    const isAhead = (date: string): boolean => startOf(date, time, timeZone) >= wallMs;
    if (weekdays.length === 0) {
      const isSame = before?.firstDate === firstDate && before.time === time;
      if (!isSame && !isAhead(firstDate))
        refuseField(firstDate === today ? "time" : "firstDate", "Has already passed.");
    } else if (!before && !datesAhead(plan, today).some(isAhead))
      refuseField("lastDate", "None of those weekdays comes before this date.");
  }

  function save(change: Change, before: PlanRow | null, plan: PlanRow): number {
    db.insert(planTable).values(plan).onConflictDoUpdate({ target: planTable.id, set: plan }).run();
    recordEdit(change, {
      kind: "event-plan",
      id: plan.id,
      before,
      after: plan.isStopped ? null : plan,
      hasProse: true,
    });
    events.announce(change);
    return plans.layOut(change, plan);
  }

  function tidied(plan: PlanRow): PlanRow {
    const weekdays = [...new Set(plan.weekdays)].sort();
    return { ...plan, weekdays, lastDate: weekdays.length > 0 ? plan.lastDate : null };
  }

  function findRunning(id: string): PlanRow {
    const plan = plans.find(id);
    if (plans.running().some((each) => each.id === id)) return plan;
    return refuse("plan_ended", `${plan.name} has no dates left. Schedule it afresh.`);
  }

  router.answer("GET /event-plans", ({ query }) => {
    const seatsOf = views.seats();
    const sorted = plans.running().sort((a, b) => alphabet.compare(a.name, b.name));
    return pageOfList(sorted, query, (plan) => view(plan, seatsOf));
  });

  router.command("POST /event-plans", ({ body }, change) => {
    if (plans.running().length >= MAX_PLANS)
      refuse("too_many_plans", `A venue holds at most ${MAX_PLANS} planned events. Stop one first.`);
    const plan = tidied({
      ...{ id: machine.newId(), notes: "", settings: {}, lastDate: null, weekdays: [], isStopped: false },
      ...body,
      template: templates.settingsOf(body.templateId),
    });
    checkDates(null, plan);
    save(change, null, plan);
    return view(plan);
  });

  router.command("PATCH /event-plans/{id}", ({ params, body: { cancelsReservations, ...body } }, change) => {
    const before = findRunning(params.id);
    const template = body.templateId === undefined ? before.template : templates.settingsOf(body.templateId);
    const plan = tidied({ ...before, ...body, template });
    checkDates(before, plan);
    const endedCount = save(change, before, plan);
    if (endedCount > 0 && !cancelsReservations)
      refuse("reservations_at_stake", `This drops dates that have ${counted(endedCount, "reservation")}.`);
    return view(plan);
  });

  router.command("DELETE /event-plans/{id}", ({ params }, change) => {
    const before = plans.find(params.id);
    if (!before.isStopped) save(change, before, { ...before, isStopped: true });
    return {};
  });
}
