import { findEntry } from "#domain/tournament/entries/field.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Scope } from "./scope.ts";

export function addPrizeRoutes(router: Router, { engine, views, players }: Scope): void {
  router.command("POST /tournaments/{id}/payouts/publish", ({ params }, change) =>
    views.tournament(engine.execute(change, params.id, { type: "publishPayouts" }).tournament),
  );

  router.answer("GET /tournaments/{id}/side-prizes", ({ params, query }) => {
    const tournament = engine.get(params.id);
    return pageOfList(tournament.settings.pool.sidePrizes, query, ({ name, amount }) => {
      const won = tournament.sideAwards.find((award) => award.name === name);
      const winner = won && {
        actionId: won.actionId,
        entryId: won.entryId,
        name: players.nameOf(findEntry(tournament, won.entryId).playerId),
      };
      return { name, amount, winner: winner ?? null };
    });
  });

  router.command("POST /tournaments/{id}/side-prizes", ({ params, body }, change) => {
    engine.execute(change, params.id, { type: "awardSidePrize", ...body });
    return { actionId: change.actionId };
  });
}
