import { range } from "#domain/lists.ts";
import { refuse, Refusal } from "#domain/refusal.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { requireAccess } from "#leaf/platform/access.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { commandFor, latestActionOf, nextStandInName } from "../stand-ins.ts";
import { streamOf } from "../store.ts";
import type { Scope } from "./scope.ts";

/** In place of the refusals that would name a stand-in. */
const WITHOUT_NAMES: Record<string, string> = {
  reentry_limit_reached: "Nobody who is out has a re-entry left.",
  rebuy_limit_reached: "Nobody still in has a rebuy left.",
  add_on_limit_reached: "Nobody still in has an add-on left.",
  undo_blocked: "A later count depends on this one. Take that one off first.",
};

export function addCountRoutes(router: Router, { engine, journal, machine, players }: Scope): void {
  /** An undo names one action, so each step gets an id of its own inside the one transaction. */
  function inSteps(
    change: Change,
    id: string,
    count: number,
    step: (tournament: Tournament) => void,
  ): { actionIds: string[] } {
    if (!engine.get(id).settings.isCountsOnly)
      refuse("not_counts_only", "This tournament keeps names. Choose the player.");
    try {
      const actionIds = range(1, count).map(() => {
        change.actionId = machine.newId();
        step(engine.get(id));
        return change.actionId;
      });
      return { actionIds };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { kind, code, message, facts } = error;
      throw new Refusal(kind, code, WITHOUT_NAMES[code] ?? message, { ...facts, canOverride: undefined });
    }
  }

  router.command(
    "POST /tournaments/{id}/counts",
    ({ params: { id }, body: { kind, count }, actor }, change) => {
      if (kind === "bust") requireAccess(actor, "floor");
      return inSteps(change, id, count, (tournament) => {
        if (kind !== "entry") return engine.execute(change, id, commandFor(tournament, kind));
        const standIn = players.add(change, { name: nextStandInName(tournament) }, { isListed: false });
        return engine.execute(change, id, { type: "enter", playerId: standIn.id });
      });
    },
  );

  router.command("POST /tournaments/{id}/counts/undo", ({ params: { id }, body, actor }, change) =>
    inSteps(change, id, body.count, (tournament) => {
      const actionId = latestActionOf(tournament, body.kind);
      const [original] = journal.search({ stream: streamOf(id), commandId: actionId }, 1);
      if (original?.operatorId !== actor.operatorId) requireAccess(actor, "floor");
      engine.execute(change, id, { type: "undo", actionId });
    }),
  );
}
