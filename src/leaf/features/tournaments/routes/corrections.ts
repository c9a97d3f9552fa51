import type { CorrectionPreview } from "#contract/corrections.ts";
import { sumOf } from "#domain/lists.ts";
import { mayActAs } from "#domain/roles.ts";
import { playerChanges } from "#domain/tournament/corrections/changes.ts";
import { undoableActions } from "#domain/tournament/corrections/undo.ts";
import type { Command } from "#domain/tournament/decide.ts";
import type { TournamentEvent } from "#domain/tournament/evolve.ts";
import type { Created } from "#domain/tournament/lifecycle/events.ts";
import { prizePool } from "#domain/tournament/payouts/pool.ts";
import { moneyReport } from "#domain/tournament/pool/report.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { requireAccess } from "#leaf/platform/access.ts";
import { cursorOf, pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import { eventOf, streamOf } from "../store.ts";
import { narrator } from "../sentences/narrator.ts";
import type { Scope } from "./scope.ts";

const CHANGES_SHOWN = 200;
/** A preview lists these by player, and an envelope that it draws is not the real one. */
const SHOWN_AS_CHANGES = ["levelChanged", "awarded", "bountiesSettled", "envelopeOpened"];

const MAX_AMENDMENTS_MARKED = 1000;

const rakeOf = (tournament: Tournament): number =>
  sumOf(moneyReport(tournament).rake, ({ amount }) => amount);

function amends(amendment: Created | TournamentEvent, event: Created | TournamentEvent): boolean {
  if (amendment.type === "handAmended")
    return event.type === "busted" && event.actionId === amendment.hand.actionId;
  const isSale = event.type === "entered" || event.type === "rebought" || event.type === "addedOn";
  return amendment.type === "saleAmended" && isSale && event.sale.id === amendment.after.id;
}

export function addCorrectionRoutes(
  router: Router,
  { engine, journal, time, venue, players, operators, views }: Scope,
): void {
  function preview(id: string, command: Command): CorrectionPreview {
    const before = engine.get(id);
    const { tournament, events } = engine.rehearse(id, command);
    const changes = playerChanges(before, tournament, time.nowMs());
    return {
      steps: events
        .filter(({ type }) => !SHOWN_AS_CHANGES.includes(type))
        .map(narrator(tournament, venue.get().locale, players.nameOf, { isPreview: true })),
      prizePool: { before: prizePool(before), after: prizePool(tournament) },
      rake: { before: rakeOf(before), after: rakeOf(tournament) },
      changes: changes
        .slice(0, CHANGES_SHOWN)
        .map((change) => ({ ...change, name: players.nameOf(change.playerId) })),
      moreChanges: Math.max(0, changes.length - CHANGES_SHOWN),
    };
  }

  function isAnothers(id: string, actionId: string, operatorId: string): boolean {
    const [original] = journal.search({ stream: streamOf(id), commandId: actionId }, 1);
    return original ? original.operatorId !== operatorId : undoableActions(engine.get(id)).has(actionId);
  }

  router.answer("GET /tournaments/{id}/activity", ({ params, query }) => {
    const tournament = engine.get(params.id);
    const tell = narrator(tournament, venue.get().locale, players.nameOf);
    const undoable = undoableActions(tournament);
    const amendments = journal
      .search({ stream: streamOf(params.id), types: ["handAmended", "saleAmended"] }, MAX_AMENDMENTS_MARKED)
      .map(eventOf);
    const rows = journal.search(
      { stream: streamOf(params.id), beforePosition: cursorOf(query) },
      query.limit + 1,
    );
    return pageOfRows(
      rows,
      query.limit,
      (last) => last.position,
      (row) => {
        const event = eventOf(row);
        // A day that stops by itself is an action apart from the command that was passing.
        const actionId = event.type === "dayStopped" ? event.actionId : row.commandId;
        // An action's own event carries its id; what merely followed from it does not.
        const isTheAction = row.payload.actionId === actionId;
        return {
          position: row.position,
          actionId,
          type: row.type,
          at: instant(row.atMs),
          operatorName: row.type === "levelChanged" ? null : operators.nameOf(row.operatorId),
          summary: tell(event),
          reason: typeof row.personal?.reason === "string" ? row.personal.reason : null,
          canUndo: isTheAction && undoable.has(actionId),
          isAmended: amendments.some((amendment) => amends(amendment, event)),
          isUndone: isTheAction && Object.hasOwn(tournament.undone, actionId),
        };
      },
    );
  });

  router.answer("GET /tournaments/{id}/actions/{actionId}/undo-preview", ({ params: { id, actionId } }) =>
    preview(id, { type: "undo", actionId }),
  );

  router.command(
    "POST /tournaments/{id}/actions/{actionId}/undo",
    ({ params: { id, actionId }, actor }, change) => {
      if (!mayActAs(actor.role, "floor") && isAnothers(id, actionId, actor.operatorId))
        requireAccess(actor, "floor");
      engine.execute(change, id, { type: "undo", actionId });
      return { actionId: change.actionId };
    },
  );

  router.answer("POST /tournaments/{id}/corrections/preview", ({ params, body }) => preview(params.id, body));

  router.command(
    "PUT /tournaments/{id}/busts/{actionId}",
    ({ params: { id, actionId }, body: { reason, ...body } }, change) => {
      engine.execute(change, id, { type: "amendHand", actionId, ...body }, { reason });
      return { actionId: change.actionId };
    },
  );

  router.command("POST /tournaments/{id}/reopen", ({ params, body }, change) =>
    views.tournament(engine.execute(change, params.id, { type: "reopen" }, body).tournament),
  );

  router.command("POST /tournaments/{id}/finish", ({ params }, change) =>
    views.tournament(engine.execute(change, params.id, { type: "finish" }).tournament),
  );
}
