import { and, eq, inArray } from "drizzle-orm";
import type { ReplyOf } from "#contract/index.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { eventTable, planTable } from "../lobby/index.ts";
import { isUnderWay } from "./finals.ts";
import type { Scope } from "./scope.ts";
import { seriesMarks, type Final, type Offered } from "./tables.ts";
import { seriesView } from "./views.ts";

type Part = ReplyOf<"GET /tournaments/{id}/series">["items"][number]["part"];

export function addSeriesRoutes(router: Router, scope: Scope): void {
  const { db, store, nights, finals } = scope;
  const view = (row: Offered): ReturnType<typeof seriesView> => seriesView(scope, row);

  function accepted(id: string): Offered {
    const row = store.find(id);
    if (row.answer !== "accepted") refuse("series_not_accepted", `This venue is not in ${row.terms.name}.`);
    return row;
  }

  function mark(change: Change, row: Offered, target: { id: string; name: string }, isMarked: boolean): void {
    db.insert(seriesMarks)
      .values({ seriesId: row.id, targetId: target.id, isMarked })
      .onConflictDoUpdate({ target: [seriesMarks.seriesId, seriesMarks.targetId], set: { isMarked } })
      .run();
    const details = { targetId: target.id, targetName: target.name };
    store.note(change, row, isMarked ? "qualifierMarked" : "qualifierUnmarked", details);
  }

  function partOf(row: Offered, tournamentId: string): Part | undefined {
    if (row.answer !== "accepted") return undefined;
    if (finals.progressOf(row).tournamentId === tournamentId) return "final";
    const [night] = nights.of(row, tournamentId);
    return night && (night.isMarked ? (night.isExcluded ? "excluded" : "qualifier") : "none");
  }

  function finalOffered(row: Offered): Final {
    if (!row.terms.final?.finalists) refuse("no_final", "This venue has not been asked to host the final.");
    const progress = finals.progressOf(row);
    if (progress.state === "planned" || isUnderWay(progress))
      refuse("final_taken_up", "The final has been taken up already. It is in the lobby.");
    return row.terms.final;
  }

  router.answer("GET /series", ({ query }) => pageOfList(store.offered(), query, view));
  router.answer("GET /series/{id}", ({ params }) => view(store.find(params.id)));
  router.command("PUT /series/{id}/answer", ({ params, body: { answer } }, change) => {
    const before = store.find(params.id);
    const row = { ...before, answer };
    store.save(row);
    if (answer !== before.answer) store.note(change, row, answer);
    return view(row);
  });

  router.answer("GET /series/{id}/nights", ({ params, query }) =>
    pageOfList(
      nights.of(store.find(params.id)),
      query,
      ({ planId: _planId, atMs: _atMs, startsAtMs: _startsAtMs, ...night }) => night,
    ),
  );
  router.command("PUT /series/{id}/nights/{nightId}", ({ params, body: { isMarked } }, change) => {
    const row = accepted(params.id);
    const [night] = nights.of(row, params.nightId);
    if (!night)
      refuse(
        "not_a_qualifier",
        `That is no night within the dates of ${row.terms.name}, or it is the final.`,
      );
    if (night.isMarked !== isMarked) mark(change, row, night, isMarked);
    return view(row);
  });
  router.command("PUT /series/{id}/plans/{planId}", ({ params, body: { isMarked } }, change) => {
    const row = accepted(params.id);
    const plan =
      db.select().from(planTable).where(eq(planTable.id, params.planId)).get() ?? refuseMissing("event plan");
    if ((nights.marksIn(row.id).get(plan.id) ?? false) === isMarked) return view(row);
    // The plan now speaks for all its dates.
    const dates = db.select({ id: eventTable.id }).from(eventTable).where(eq(eventTable.planId, plan.id));
    db.delete(seriesMarks)
      .where(and(eq(seriesMarks.seriesId, row.id), inArray(seriesMarks.targetId, dates)))
      .run();
    mark(change, row, plan, isMarked);
    return view(row);
  });
  router.answer("GET /tournaments/{id}/series", ({ params, query }) => {
    const parts = store.offered().flatMap((row) => {
      const part = partOf(row, params.id);
      return part ? { id: row.id, name: row.terms.name, part } : [];
    });
    return pageOfList(parts, query, (each) => each);
  });

  router.command("POST /series/{id}/final/take-up", ({ params, body }, change) => {
    const before = accepted(params.id);
    const row = { ...before, hosting: finals.takeUp(change, before, finalOffered(before), body) };
    store.save(row);
    store.note(change, row, "finalTakenUp", { eventId: row.hosting.eventId, matches: row.hosting.matches });
    return view(row);
  });
  router.command("POST /series/{id}/final/decline", ({ params }, change) => {
    const before = accepted(params.id);
    const row = { ...before, hosting: { finalId: finalOffered(before).id, eventId: null, matches: [] } };
    store.save(row);
    store.note(change, row, "finalDeclined");
    return view(row);
  });
}
