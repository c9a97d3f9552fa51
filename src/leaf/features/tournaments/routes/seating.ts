import type { DeepReadonly } from "#contract/declare.ts";
import type { ReplyOf } from "#contract/index.ts";
import type { TableView } from "#contract/seating.ts";
import type { Command } from "#domain/tournament/decide.ts";
import { findEntry } from "#domain/tournament/entries/field.ts";
import { breakingOrder } from "#domain/tournament/seating/break-table.ts";
import { pendingMoves } from "#domain/tournament/seating/pending.ts";
import { findTable } from "#domain/tournament/seating/tables.ts";
import type { Table } from "#domain/tournament/state.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { tableIn } from "../views/seating.ts";
import type { Scope } from "./scope.ts";

export function addTableRoutes(router: Router, { engine }: Scope): void {
  function changeTable(
    change: Change,
    id: string,
    command: Command & { tableId: string },
  ): DeepReadonly<TableView> {
    const { tournament } = engine.execute(change, id, command);
    return tableIn(tournament)(findTable(tournament, command.tableId));
  }

  router.answer("GET /tournaments/{id}/tables", ({ params, query }) => {
    const tournament = engine.get(params.id);
    return pageOfList(tournament.tables, query, tableIn(tournament));
  });

  router.command("POST /tournaments/{id}/tables", ({ params, body }, change) => {
    const { events, tournament } = engine.execute(change, params.id, { type: "openTable", ...body });
    return tableIn(tournament)(events.find((event) => event.type === "tableOpened")?.table as Table);
  });

  router.command("PATCH /tournaments/{id}/tables/{tableId}", ({ params: { id, tableId }, body }, change) =>
    changeTable(change, id, { type: "changeTable", tableId, ...body }),
  );

  router.command(
    "PUT /tournaments/{id}/tables/{tableId}/button",
    ({ params: { id, tableId }, body }, change) =>
      changeTable(change, id, { type: "setButton", tableId, ...body }),
  );

  router.command(
    "POST /tournaments/{id}/tables/{tableId}/button/advance",
    ({ params: { id, tableId } }, change) => changeTable(change, id, { type: "advanceButton", tableId }),
  );
}

export function addMoveRoutes(router: Router, { engine, views, topics }: Scope): void {
  function reseat(change: Change, id: string, command: Command): ReplyOf<"POST /tournaments/{id}/redraw"> {
    const { tournament, events } = engine.execute(change, id, command);
    const { moves = [], earlierDraws = 0 } = events.find((event) => event.type === "moved") ?? {};
    return {
      actionId: change.actionId,
      moves: moves.map((move) => views.move(tournament, move)),
      earlierDraws,
    };
  }

  router.answer("GET /tournaments/{id}/balance", ({ params }) => views.balance(engine.get(params.id)));

  router.command(
    "POST /tournaments/{id}/balance/{moveId}/accept",
    ({ params: { id, moveId }, body }, change) => {
      const reply = reseat(change, id, { type: "acceptMove", moveId, ...body });
      views.release(id, moveId);
      return reply;
    },
  );

  router.command(
    "POST /tournaments/{id}/balance/{moveId}/claim",
    ({ params: { id, moveId }, actor }, change) => {
      engine.rehearse(id, { type: "acceptMove", moveId });
      views.claim(id, moveId, actor.operatorId);
      change.afterCommit(() => {
        topics.changed(`tournaments/${id}/floor`);
      });
      return views.balance(engine.get(id));
    },
  );

  router.command(
    "DELETE /tournaments/{id}/balance/{moveId}/claim",
    ({ params: { id, moveId }, actor }, change) => {
      views.release(id, moveId, actor.operatorId);
      change.afterCommit(() => {
        topics.changed(`tournaments/${id}/floor`);
      });
      return views.balance(engine.get(id));
    },
  );

  router.command("POST /tournaments/{id}/balance/{moveId}/dismiss", ({ params: { id, moveId } }, change) => {
    const { tournament } = engine.execute(change, id, { type: "dismiss", adviceId: moveId });
    views.release(id, moveId);
    return views.balance(tournament);
  });

  router.answer("GET /tournaments/{id}/breaking-order", ({ params, query }) =>
    pageOfList(breakingOrder(engine.get(params.id)), query, ({ table, ...turn }) => ({
      tableId: table.id,
      name: table.name,
      ...turn,
    })),
  );

  router.command("POST /tournaments/{id}/tables/{tableId}/break", ({ params: { id, tableId } }, change) =>
    reseat(change, id, { type: "breakTable", tableId }),
  );

  router.command("POST /tournaments/{id}/redraw", ({ params, body }, change) =>
    reseat(change, params.id, { type: "redraw", ...body }),
  );

  router.command("POST /tournaments/{id}/moves", ({ params, body }, change) =>
    reseat(change, params.id, { type: "movePlayer", ...body }),
  );

  router.answer("GET /tournaments/{id}/moves", ({ params, query }) => {
    const tournament = engine.get(params.id);
    const pending = new Map(pendingMoves(tournament).map(({ entryId, actionId }) => [entryId, actionId]));
    return pageOfList(tournament.reseatings.toReversed(), query, ({ actionId, cause, atMs, moves }) => ({
      actionId,
      cause,
      at: instant(atMs),
      moves: moves.map((move) => ({
        ...views.move(tournament, move),
        isPending: pending.get(move.entryId) === actionId,
      })),
    }));
  });

  router.command("POST /tournaments/{id}/moves/done", ({ params, body }, change) => {
    engine.execute(change, params.id, { type: "finishMoves", ...body });
    return {};
  });

  router.command(
    "PUT /tournaments/{id}/entries/{entryId}/lock",
    ({ params: { id, entryId }, body }, change) => {
      const { tournament } = engine.execute(change, id, { type: "lockSeat", entryId, ...body });
      return views.entryIn(tournament)(findEntry(tournament, entryId));
    },
  );
}
