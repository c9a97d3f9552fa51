import { eq, sql } from "drizzle-orm";
import type { DeepReadonly } from "#contract/declare.ts";
import type { TournamentView } from "#contract/tournaments.ts";
import { POINT } from "#domain/points/units.ts";
import { refuse, refuseField } from "#domain/refusal.ts";
import type { Create } from "#domain/tournament/lifecycle/create.ts";
import { results as currentResults } from "#domain/tournament/payouts/results.ts";
import type { Result } from "#domain/tournament/state.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { results } from "../tables.ts";
import type { Scope } from "./scope.ts";

export function addLifecycleRoutes(
  router: Router,
  { db, time, engine, views, venue, templates, players, room, blueprints }: Scope,
): void {
  function create(change: Change, plan: Omit<Create, "timeZone">): DeepReadonly<TournamentView> {
    return views.tournament(engine.create(change, { ...plan, timeZone: venue.get().timeZone }));
  }

  router.command(
    "POST /tournaments",
    ({ body: { furnishesRoom, blueprintId, tables: given = [], ...body } }, change) => {
      if (blueprintId !== undefined && given.length > 0)
        refuseField("blueprintId", "Give a blueprint or tables, not both.");
      const tables = blueprintId === undefined ? given : blueprints.plansOf(blueprintId, engine.unfinished());
      return create(change, {
        ...body,
        currency: venue.get().currency,
        base: templates.settingsOf(body.templateId),
        tables: furnishesRoom ? room.furnish(change, tables) : tables,
      });
    },
  );

  router.command("POST /tournaments/{id}/repeat", ({ params, body: { name, startsAt } }, change) => {
    const plan = engine.repeatOf(params.id);
    if (plan.currency.code !== venue.get().currency.code) {
      refuse(
        "currency_changed",
        `${plan.name} was priced in ${plan.currency.code}, which the venue no longer uses. Start from a template.`,
      );
    }
    return create(change, { ...plan, name: name ?? plan.name, settings: { ...plan.settings, startsAt } });
  });

  router.answer("GET /tournaments/{id}", ({ params }) => views.tournament(engine.get(params.id)));

  router.command("PATCH /tournaments/{id}", ({ params, body }, change) =>
    views.tournament(engine.execute(change, params.id, { type: "edit", ...body }).tournament),
  );

  for (const [route, type] of [
    ["POST /tournaments/{id}/start", "start"],
    ["POST /tournaments/{id}/cancel", "cancel"],
    ["POST /tournaments/{id}/registration/close", "closeRegistration"],
    ["POST /tournaments/{id}/registration/reopen", "reopenRegistration"],
  ] as const) {
    router.command(route, ({ params }, change) =>
      views.tournament(engine.execute(change, params.id, { type }).tournament),
    );
  }

  router.answer("GET /tournaments/{id}/results", ({ params, query }) => {
    const recorded = db
      .select()
      .from(results)
      .where(eq(results.tournamentId, params.id))
      .orderBy(sql`rowid`)
      .all();
    const rows: readonly Result[] =
      recorded.length > 0 ? recorded : currentResults(engine.get(params.id), time.nowMs());
    return pageOfList(rows, query, ({ playerId, entryId, place, prize, knockouts, bountyWon, points }) => ({
      ...{ entryId, place, prize, knockouts, bountyWon },
      playerId: players.keptIdOf(playerId),
      name: players.nameOf(playerId),
      points: points / POINT,
    }));
  });
}
