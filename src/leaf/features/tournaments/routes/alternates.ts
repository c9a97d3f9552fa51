import { sumOf } from "#domain/lists.ts";
import { readClock } from "#domain/tournament/clock/reading.ts";
import { alternates, findEntry } from "#domain/tournament/entries/field.ts";
import { isEntrySale, stackOf } from "#domain/tournament/entries/sale.ts";
import { msPerSeat } from "#domain/tournament/seating/alternates.ts";
import { roomAt, seatedTables } from "#domain/tournament/seating/tables.ts";
import type { Sale } from "#domain/tournament/state.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Scope } from "./scope.ts";

export function addAlternateRoutes(router: Router, { engine, views, players, time }: Scope): void {
  router.answer("GET /tournaments/{id}/alternates", ({ params, query }) => {
    const tournament = engine.get(params.id);
    const saleIds = new Map(tournament.sales.filter(isEntrySale).map(({ entryId, id }) => [entryId, id]));
    const eachMs = msPerSeat(tournament, readClock(tournament, time.nowMs()).elapsedMs);
    const freeSeats = sumOf(seatedTables(tournament), roomAt);
    return pageOfList([...alternates(tournament).entries()], query, ([ahead, { id, playerId, ticket }]) => ({
      entryId: id,
      playerId,
      name: players.nameOf(playerId),
      number: ticket?.number ?? 0,
      calledAt: typeof ticket?.calledAtMs === "number" ? instant(ticket.calledAtMs) : null,
      saleId: saleIds.get(id) ?? "",
      waitMs: ahead < freeSeats ? 0 : eachMs && eachMs * (ahead + 1 - freeSeats),
    }));
  });

  router.command("POST /tournaments/{id}/alternates/call", ({ params, body }, change) => {
    engine.execute(change, params.id, { type: "callAlternate", ...body });
    return { actionId: change.actionId };
  });

  router.command("POST /tournaments/{id}/alternates/skip", ({ params, body }, change) => {
    engine.execute(change, params.id, { type: "skipAlternate", ...body });
    return { actionId: change.actionId };
  });

  router.command("POST /tournaments/{id}/alternates/seat", ({ params, body }, change) => {
    const { tournament, events } = engine.execute(change, params.id, { type: "seatAlternate", ...body });
    const entry = findEntry(
      tournament,
      events.find((event) => event.type === "alternateSeated")?.entryId ?? "",
    );
    const sale = tournament.sales.find(({ entryId }) => entryId === entry.id) as Sale;
    return { ...views.entryIn(tournament)(entry), chips: stackOf(sale), bonuses: sale.bonuses };
  });
}
