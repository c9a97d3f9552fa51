import { sumOf } from "#domain/lists.ts";
import { refuseField } from "#domain/refusal.ts";
import { dealTable } from "#domain/tournament/deals/strike.ts";
import { findEntry } from "#domain/tournament/entries/field.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Scope } from "./scope.ts";

export function addDealRoutes(router: Router, { engine, players, time, tools }: Scope): void {
  router.answer("GET /tournaments/{id}/deal", ({ params }) => {
    const tournament = engine.get(params.id);
    if (!tournament.deal) return { deal: null };
    const { actionId, method, shares, playFor, isPartial, finishingOrder } = tournament.deal;
    const named = shares.map((share) => ({
      ...share,
      name: players.nameOf(findEntry(tournament, share.entryId).playerId),
    }));
    return { deal: { actionId, method, shares: named, playFor, isPartial, finishingOrder } };
  });

  router.answer("POST /tournaments/{id}/deal/quote", async ({ params, body }) => {
    const tournament = engine.get(params.id);
    const { basis, entryIds, prizes } = dealTable(tournament, time.nowMs());
    if (
      body.stacks
        .map(({ entryId }) => entryId)
        .sort()
        .join() !== entryIds.sort().join()
    ) {
      refuseField("stacks", "Must list everyone who is left, each once.");
    }
    const stacks = body.stacks.map(({ stack }) => stack);
    const empty = stacks.findIndex((stack) => stack === 0);
    if (empty >= 0) refuseField(`stacks.${empty}.stack`, "A player who is still in has chips.");
    const roundingUnit = body.roundingUnit ?? tournament.settings.payouts.roundingUnit;
    const quote = await tools.quoteDeal({ stacks, prizes, playFor: body.playFor, roundingUnit });
    return { ...quote, basis, prizes, gap: tournament.chipsInPlay - sumOf(stacks, (stack) => stack) };
  });

  router.command("POST /tournaments/{id}/deal", ({ params, body }, change) => {
    engine.execute(change, params.id, { type: "strikeDeal", ...body });
    return { actionId: change.actionId };
  });
}
