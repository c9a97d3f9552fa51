import { UndoSheet, undoAction } from "#web/features/activity/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { sheets, toast } from "#web/ui/index.ts";

export async function closeDay(
  tournament: OpenTournament,
  label: string,
  body: { acceptsGap?: boolean; reason?: string } = {},
): Promise<void> {
  const { actionId } = await api.call("POST /tournaments/{id}/days/close", { id: tournament.id, body });
  toast.success(`Day ${label} is closed`, undoAction(tournament, actionId));
}

export async function drawDay(tournament: OpenTournament, label: string): Promise<void> {
  const { actionId } = await api.call("POST /tournaments/{id}/days/draw", { id: tournament.id });
  toast.success(`Day ${label} is drawn`, undoAction(tournament, actionId));
}

/** Takes back the latest stop, close, opening or draw, after a preview. */
export function undoStep(tournament: OpenTournament, summary: string): void {
  const actionId = tournament.view.format.days?.lastStepId;
  if (actionId) sheets.open(UndoSheet, { tournament, actionId, summary });
}
