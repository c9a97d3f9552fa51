import { and, desc, eq, inArray, lt } from "drizzle-orm";
import { cursorOf, pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { tickets } from "../tables.ts";
import { findTicket, isGoodFor, ticketView } from "../tickets.ts";
import type { Scope } from "./scope.ts";

export function addTicketRoutes(router: Router, scope: Scope): void {
  const { db, engine, players } = scope;

  router.answer("GET /tickets", ({ query }) => {
    const { playerId, wonIn, goodFor, limit } = query;
    const status = goodFor ? "open" : query.status;
    const matching = db
      .select()
      .from(tickets)
      .where(
        and(
          lt(tickets.serial, cursorOf(query) ?? Number.MAX_SAFE_INTEGER),
          playerId ? inArray(tickets.playerId, players.idsOf(playerId)) : undefined,
          wonIn ? eq(tickets.wonIn, wonIn) : undefined,
          status && eq(tickets.status, status),
        ),
      )
      .orderBy(desc(tickets.serial));
    const target = goodFor ? engine.get(goodFor) : null;
    const rows = target
      ? matching.all().filter((row) => isGoodFor(ticketView(scope, row), target))
      : matching.limit(limit + 1).all();
    return pageOfRows(
      rows,
      limit,
      (last) => last.serial,
      (row) => ticketView(scope, row),
    );
  });

  router.command("POST /tickets/{id}/cash", ({ params, body }, change) => {
    const { id: ticketId, wonIn } = findTicket(scope, params.id);
    engine.execute(change, wonIn, { type: "cashTicket", ticketId }, body);
    return { actionId: change.actionId };
  });
}
