import type { PenaltyView } from "#contract/floor.ts";
import type { Command } from "#domain/tournament/decide.ts";
import { findEntry } from "#domain/tournament/entries/field.ts";
import type { Penalty } from "#domain/tournament/floor/state.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { streamOf } from "../store.ts";
import type { Scope } from "./scope.ts";

export function addFloorRoutes(router: Router, { engine, players, journal }: Scope): void {
  function act(change: Change, id: string, command: Command, reason?: string): { actionId: string } {
    engine.execute(change, id, command, { reason });
    return { actionId: change.actionId };
  }

  function penaltyView(tournament: Tournament, { atMs, ...penalty }: Penalty): PenaltyView {
    const { playerId } = findEntry(tournament, penalty.entryId);
    const [row] = journal.search(
      { stream: streamOf(tournament.id), commandId: penalty.actionId, types: ["penalized"] },
      1,
    );
    const reason = typeof row?.personal?.reason === "string" ? row.personal.reason : null;
    return { ...penalty, playerId, name: players.nameOf(playerId), at: instant(atMs), reason };
  }

  router.command("POST /tournaments/{id}/hand-for-hand/start", ({ params }, change) =>
    act(change, params.id, { type: "startHandForHand" }),
  );
  router.command(
    "PUT /tournaments/{id}/hand-for-hand/tables/{tableId}",
    ({ params: { id, tableId }, body }, change) => act(change, id, { type: "reportTable", tableId, ...body }),
  );
  router.command("POST /tournaments/{id}/hand-for-hand/next", ({ params, body }, change) =>
    act(change, params.id, { type: "nextHand", ...body }),
  );
  router.command("POST /tournaments/{id}/hand-for-hand/end", ({ params }, change) =>
    act(change, params.id, { type: "endHandForHand" }),
  );

  router.command("POST /tournaments/{id}/head-count", ({ params }, change) =>
    act(change, params.id, { type: "startHeadCount" }),
  );
  router.command(
    "PUT /tournaments/{id}/head-count/tables/{tableId}",
    ({ params: { id, tableId }, body }, change) => act(change, id, { type: "countHeads", tableId, ...body }),
  );
  router.command("DELETE /tournaments/{id}/head-count", ({ params }, change) =>
    act(change, params.id, { type: "dropHeadCount" }),
  );

  router.answer("GET /tournaments/{id}/penalties", ({ params, query }) => {
    const tournament = engine.get(params.id);
    return pageOfList(tournament.penalties.toReversed(), query, (penalty) =>
      penaltyView(tournament, penalty),
    );
  });
  router.command("POST /tournaments/{id}/penalties", ({ params, body: { reason, ...body } }, change) => {
    const { tournament } = engine.execute(change, params.id, { type: "penalize", ...body }, { reason });
    return penaltyView(tournament, tournament.penalties.at(-1) as Penalty);
  });
  router.command(
    "POST /tournaments/{id}/penalties/{penaltyId}/end",
    ({ params: { id, penaltyId } }, change) => act(change, id, { type: "servePenalty", penaltyId }),
  );
  router.command(
    "POST /tournaments/{id}/entries/{entryId}/remove",
    ({ params: { id, entryId }, body: { reason, ...body } }, change) =>
      act(change, id, { type: "removePlayer", entryId, ...body }, reason),
  );

  router.command(
    "PUT /tournaments/{id}/entries/{entryId}/attendance",
    ({ params: { id, entryId }, body }, change) =>
      act(change, id, { type: "markAttendance", entryId, ...body }),
  );
  router.command("POST /tournaments/{id}/chip-counts", ({ params, body }, change) =>
    act(change, params.id, { type: "countChips", ...body }),
  );
}
