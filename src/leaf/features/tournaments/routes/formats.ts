import type { BagView } from "#contract/formats.ts";
import { refuseField } from "#domain/refusal.ts";
import { findDay } from "#domain/tournament/formats/flights/bags.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { bagsOf } from "../views/bags.ts";
import { matchesIn, matchViewer } from "../views/matches.ts";
import type { Scope } from "./scope.ts";

export function addRoundRoutes(router: Router, { engine, players }: Scope): void {
  router.command("POST /tournaments/{id}/rounds", ({ params }, change) => {
    engine.execute(change, params.id, { type: "drawRound" });
    return { actionId: change.actionId };
  });

  router.answer("GET /tournaments/{id}/matches", ({ params, query }) => {
    const tournament = engine.get(params.id);
    const view = matchViewer(tournament, ({ id, playerId }) => ({
      entryId: id,
      name: players.nameOf(playerId),
    }));
    return pageOfList(matchesIn(tournament, query), query, view);
  });

  router.answer("GET /tournaments/{id}/public/matches", ({ params, query }) => {
    const tournament = engine.get(params.id);
    const matches = matchesIn(tournament, query);
    const view = matchViewer(tournament, ({ playerId }) => ({ name: players.publicNameOf(playerId) }));
    return { ...pageOfList(matches, query, view), total: matches.length };
  });
}

export function addDayRoutes(router: Router, { engine, players }: Scope): void {
  router.command("POST /tournaments/{id}/days/stop", ({ params, body }, change) => {
    engine.execute(change, params.id, { type: "stopDay", ...body });
    return { actionId: change.actionId };
  });

  router.answer("GET /tournaments/{id}/days/{day}/bags", ({ params, query }) => {
    const tournament = engine.get(params.id);
    const { bags, tally } = bagsOf(tournament, findDay(tournament, params.day), players);
    return { ...pageOfList(bags, query, (bag) => bag), tally };
  });

  router.command(
    "PUT /tournaments/{id}/days/{day}/bags/{entryId}",
    ({ params: { id, day, entryId }, body: { reason, ...count } }, change) => {
      const index = findDay(engine.get(id), day);
      if (engine.get(id).days[index]?.close && !reason)
        refuseField("reason", "Say why a closed day's bag changes.");
      const { tournament } = engine.execute(
        change,
        id,
        { type: "countBag", day, entryId, ...count },
        { reason },
      );
      const { bags, tally } = bagsOf(tournament, index, players);
      return { ...(bags.find((bag) => bag.entryId === entryId) as BagView), tally };
    },
  );

  router.command("POST /tournaments/{id}/days/close", ({ params, body: { acceptsGap, reason } }, change) => {
    engine.execute(change, params.id, { type: "closeDay", acceptsGap }, { reason });
    return { actionId: change.actionId };
  });

  router.command("POST /tournaments/{id}/days/open-flight", ({ params, body }, change) => {
    engine.execute(change, params.id, { type: "openFlight", ...body });
    return { actionId: change.actionId };
  });

  router.command("POST /tournaments/{id}/days/draw", ({ params }, change) => {
    engine.execute(change, params.id, { type: "drawDay" });
    return { actionId: change.actionId };
  });
}
