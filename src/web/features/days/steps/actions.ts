// No step has a toast: its Undo would lie over the button for the next step. The panel that follows has its own.
import { UndoSheet } from "#web/features/activity/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { sheets } from "#web/ui/index.ts";

export function stopDay({ id }: OpenTournament, drawsLastHands: boolean): Promise<unknown> {
  return api.call("POST /tournaments/{id}/days/stop", { id, body: { drawsLastHands } });
}

/** With a reason, although the bags miss the chips in play. */
export function closeDay({ id }: OpenTournament, reason?: string): Promise<unknown> {
  return api.call("POST /tournaments/{id}/days/close", {
    id,
    body: { acceptsGap: reason !== undefined, reason },
  });
}

export function openFlight({ id }: OpenTournament, startsAt: string | null): Promise<unknown> {
  return api.call("POST /tournaments/{id}/days/open-flight", { id, body: { startsAt } });
}

export function drawDay({ id }: OpenTournament): Promise<unknown> {
  return api.call("POST /tournaments/{id}/days/draw", { id });
}

/** Takes back the latest stop, close, opening or draw, after a preview. */
export function undoStep(tournament: OpenTournament, summary: string): void {
  const actionId = tournament.view.format.days?.lastStepId;
  if (actionId) sheets.open(UndoSheet, { tournament, actionId, summary });
}
