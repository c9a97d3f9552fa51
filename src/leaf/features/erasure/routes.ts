import { setImmediate } from "node:timers/promises";
import type { ErasuresView, PlayerExport } from "#contract/erasure.ts";
import { refuse } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Author, Change } from "#leaf/platform/journal/change.ts";
import { refuseErased } from "../players/index.ts";
import type { Dependencies } from "./dependencies.ts";
import { exporting, type Parts } from "./export/index.ts";
import { hardObstacleTo, moneyObstacle, openMoneyOf, previewOf } from "./preview.ts";
import { recordAbout, type Requests } from "./requests.ts";

/** Exports and requests together. Each is journalled. */
const ASKS_PER_HOUR = 10;
const HOUR_MS = 60 * 60_000;

export interface Scope extends Dependencies {
  parts: Parts;
  requests: Requests;
  view: () => ErasuresView;
  erase: (change: Change, playerId: string) => void;
}

async function exportFor(scope: Scope, author: Author | null, playerId: string): Promise<PlayerExport> {
  const work = exporting(scope, scope.parts, playerId);
  let step = work.next();
  for (; !step.done; step = work.next()) await setImmediate();
  const type = author ? "dataExported" : "ownDataExported";
  scope.changes.transact(author, (change) => recordAbout(scope, change, playerId, type));
  return step.value;
}

export function addStaffRoutes(router: Router, scope: Scope): void {
  const { players, requests } = scope;

  router.answer("GET /erasures", scope.view);
  router.answer("GET /players/{id}/export", ({ params, actor }) => exportFor(scope, actor, params.id));
  router.answer("GET /players/{id}/erasure", ({ params }) => {
    refuseErased(players.get(params.id));
    return previewOf(scope, params.id);
  });
  router.command("POST /players/{id}/erasure", ({ params: { id }, body }, change) => {
    if (players.isErased(id)) return {};
    const obstacle = hardObstacleTo(scope, id);
    if (obstacle !== null) refuse("not_erasable_yet", obstacle);
    const money = body.leavesMoneyOpen ? null : moneyObstacle(openMoneyOf(scope, id));
    if (money !== null) refuse("money_open", money);
    scope.erase(change, id);
    return {};
  });
  router.command("DELETE /players/{id}/erasure-request", ({ params }, change) => {
    requests.drop(change, params.id, "erasureDeclined");
    return {};
  });
}

export function addPhoneRoutes(router: Router, scope: Scope): void {
  const { changes, machine, players, requests } = scope;
  const asked = new Map<string, number[]>();

  function count(playerId: string): void {
    const [id, nowMs] = [players.keptIdOf(playerId), machine.monotonicMs()];
    const recent = (asked.get(id) ?? []).filter((atMs) => nowMs - atMs < HOUR_MS);
    if (recent.length >= ASKS_PER_HOUR)
      throw new Problem(
        429,
        "too_many_privacy_requests",
        "You have asked often. Wait an hour, or ask the desk.",
      );
    asked.set(id, [...recent, nowMs]);
  }

  router.answer("GET /play/me/export", ({ phone: { playerId } }) => {
    count(playerId);
    return exportFor(scope, null, playerId);
  });
  router.answer("GET /play/me/erasure-request", ({ phone }) => ({
    requestedAt: requests.timeOf(phone.playerId),
  }));
  router.answer("PUT /play/me/erasure-request", ({ phone: { playerId } }) => {
    count(playerId);
    changes.transact(null, (change) => requests.add(change, playerId));
    return { requestedAt: requests.timeOf(playerId) };
  });
  router.answer("DELETE /play/me/erasure-request", ({ phone: { playerId } }) => {
    changes.transact(null, (change) => requests.drop(change, playerId, "erasureRequestWithdrawn"));
    return { requestedAt: null };
  });
}
