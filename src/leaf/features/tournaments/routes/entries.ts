import { playerIdIn } from "#domain/players/aliases.ts";
import { countStillIn } from "#domain/tournament/entries/census.ts";
import { standingEntries } from "#domain/tournament/entries/field.ts";
import { finishes } from "#domain/tournament/payouts/finishes.ts";
import { limit } from "#domain/tournament/sales/sell.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { refuseErased } from "../../players/index.ts";
import { checkedTicket } from "../tickets.ts";
import type { Scope } from "./scope.ts";
import { termsOf } from "./terms.ts";

export function addEntryRoutes(router: Router, scope: Scope): void {
  const { engine, views, players, time } = scope;

  router.answer("GET /tournaments/{id}/entries", ({ params, query }) => {
    const tournament = engine.get(params.id);
    return pageOfList(standingEntries(tournament), query, views.entryIn(tournament));
  });

  router.command("POST /tournaments/{id}/entries", ({ params, body, actor }, change) => {
    const terms = termsOf(actor, body);
    const playerId = playerIdIn(engine.get(params.id), players.idsOf(body.playerId));
    const { name, barred, isErased } = players.get(playerId);
    refuseErased({ isErased });
    if (barred) limit(terms, "player_barred", `${name} is barred.`);
    const ticket =
      body.ticketId === undefined
        ? undefined
        : checkedTicket(scope, body.ticketId, engine.get(params.id), playerId, terms);
    const command = { type: "enter", playerId, profile: body.profile, ticket, ...terms } as const;
    return views.sold(change, engine.execute(change, params.id, command, { reason: body.override?.reason }));
  });

  router.command("POST /tournaments/{id}/busts", ({ params, body: { busts, before }, actor }, change) => {
    const asked = busts.map(({ rebuy, ...bust }) => ({ ...bust, rebuy: rebuy && termsOf(actor, rebuy) }));
    const reason = busts.find(({ rebuy }) => rebuy?.override)?.rebuy?.override?.reason;
    const { tournament } = engine.execute(
      change,
      params.id,
      { type: "bust", busts: asked, before },
      { reason },
    );
    const places = finishes(
      tournament,
      time.nowMs(),
      before === undefined ? countStillIn(tournament) + 1 : Infinity,
    ).flatMap(({ entryId, place, prize }) =>
      place !== null && busts.some((bust) => bust.entryId === entryId) ? [{ entryId, place, prize }] : [],
    );
    return { actionId: change.actionId, places };
  });
}
