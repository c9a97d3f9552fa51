import { playerIdIn } from "#domain/players/aliases.ts";
import { mayActAs } from "#domain/roles.ts";
import { undoableActions } from "#domain/tournament/corrections/undo.ts";
import { findEntry } from "#domain/tournament/entries/field.ts";
import type { Actor } from "#leaf/platform/access.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { eventOf, streamOf } from "../store.ts";
import { tabsOf } from "../views/tabs.ts";
import type { Scope } from "./scope.ts";
import { termsOf } from "./terms.ts";

const EVERY_ROW = Number.MAX_SAFE_INTEGER;

export function addSaleRoutes(router: Router, { engine, journal, views, players, time }: Scope): void {
  /** The action that last amended each sale. */
  function amendmentsIn(id: string): Map<string, string> {
    const rows = journal.search({ stream: streamOf(id), types: ["saleAmended"] }, EVERY_ROW);
    return new Map(
      rows.toReversed().flatMap((row) => {
        const event = eventOf(row);
        return event.type === "saleAmended" ? [[event.after.id, row.commandId] as const] : [];
      }),
    );
  }

  function undoableBy(actor: Actor | null, id: string): ReadonlySet<string> {
    if (!actor || !mayActAs(actor.role, "cashier")) return new Set();
    const undoable = undoableActions(engine.get(id));
    if (mayActAs(actor.role, "floor")) return undoable;
    const own = journal.search({ stream: streamOf(id), operatorId: actor.operatorId }, EVERY_ROW);
    return new Set(own.map(({ commandId }) => commandId).filter((actionId) => undoable.has(actionId)));
  }

  router.command("POST /tournaments/{id}/rebuys", ({ params, body, actor }, change) => {
    const command = {
      type: "rebuy",
      entryId: body.entryId,
      stack: body.stack,
      ...termsOf(actor, body),
    } as const;
    return views.sold(change, engine.execute(change, params.id, command, { reason: body.override?.reason }));
  });

  router.command("POST /tournaments/{id}/add-ons", ({ params, body, actor }, change) => {
    const command = { type: "addOn", entryId: body.entryId, ...termsOf(actor, body) } as const;
    return views.sold(change, engine.execute(change, params.id, command, { reason: body.override?.reason }));
  });

  router.answer("GET /tournaments/{id}/sales", ({ params, query, actor }) => {
    const tournament = engine.get(params.id);
    const playerIds = query.playerId === undefined ? [] : players.idsOf(query.playerId);
    const own = new Set(
      tournament.entries.filter(({ playerId }) => playerIds.includes(playerId)).map(({ id }) => id),
    );
    const sales = [...tournament.sales, ...tournament.refunds].filter(
      ({ entryId, kind }) =>
        (query.playerId === undefined || own.has(entryId)) && kind === (query.kind ?? kind),
    );
    const [amendments, undoable] = [amendmentsIn(params.id), undoableBy(actor, params.id)];
    return pageOfList(sales, query, (sale) => {
      const { id, actionId, entryId, kind, price, tender, isOverride } = sale;
      const { playerId } = findEntry(tournament, entryId);
      const isRefunded = tournament.stage === "cancelled" || tournament.refunds.includes(sale);
      return {
        id,
        actionId,
        entryId,
        kind,
        price,
        tender,
        isOverride,
        ticketValue: sale.ticket?.value ?? 0,
        isRefunded,
        amendedBy: amendments.get(id) ?? null,
        canUndo: !isRefunded && undoable.has(actionId),
        playerId: players.keptIdOf(playerId),
        name: players.nameOf(playerId),
      };
    });
  });

  router.command(
    "POST /tournaments/{id}/sales/{saleId}/refund",
    ({ params: { id, saleId }, body: { reason, ...body } }, change) => ({
      actionId: change.actionId,
      receiptNumbers: engine.execute(change, id, { type: "refund", saleId, ...body }, { reason })
        .receiptNumbers,
    }),
  );

  router.command(
    "PATCH /tournaments/{id}/sales/{saleId}",
    ({ params: { id, saleId }, body: { reason, ...body } }, change) => ({
      actionId: change.actionId,
      receiptNumbers: engine.execute(change, id, { type: "amendSale", saleId, ...body }, { reason })
        .receiptNumbers,
    }),
  );

  router.answer("GET /tournaments/{id}/tabs", ({ params, query }) => {
    const keptIds = players.keptIds();
    const tabs = tabsOf(engine.get(params.id), time.nowMs(), (id) => keptIds.get(id) ?? id);
    return pageOfList(tabs, query, (tab) => ({ ...tab, name: players.nameOf(tab.playerId) }));
  });

  router.command("POST /tournaments/{id}/payments", ({ params, body }, change) => {
    const playerId = playerIdIn(engine.get(params.id), players.idsOf(body.playerId));
    const { receiptNumbers } = engine.execute(change, params.id, { type: "pay", ...body, playerId });
    return { actionId: change.actionId, receiptNumber: receiptNumbers[0] ?? "" };
  });
}
