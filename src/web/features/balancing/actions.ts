import { undoAction } from "#web/features/activity/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { sheets, toast } from "#web/ui/index.ts";
import DrawnSheet from "./moves/DrawnSheet.svelte";
import type { Proposal } from "./words.ts";

export async function acceptMove(
  tournament: OpenTournament,
  { id: moveId }: Proposal,
  body: { entryId: string; seat: number },
): Promise<void> {
  const { actionId, moves } = await api.call("POST /tournaments/{id}/balance/{moveId}/accept", {
    id: tournament.id,
    moveId,
    body,
  });
  for (const { name, toTableName, toSeat } of moves)
    toast.success(`${name} to ${toTableName}, seat ${toSeat}`, undoAction(tournament, actionId));
}

export async function claimMove({ id }: OpenTournament, { id: moveId }: Proposal): Promise<void> {
  await api.call("POST /tournaments/{id}/balance/{moveId}/claim", { id, moveId });
}

export async function releaseMove({ id }: OpenTournament, { id: moveId }: Proposal): Promise<void> {
  await api.call("DELETE /tournaments/{id}/balance/{moveId}/claim", { id, moveId });
}

/** `moveId` may also be "break" or "redraw". The news says when the proposal will come back. */
export async function dismiss({ id }: OpenTournament, moveId: string, news: string): Promise<void> {
  await api.call("POST /tournaments/{id}/balance/{moveId}/dismiss", { id, moveId });
  toast.success(news);
}

export async function breakTable(
  tournament: OpenTournament,
  { id: tableId, name }: { id: string; name: string },
): Promise<void> {
  const made = await api.call("POST /tournaments/{id}/tables/{tableId}/break", {
    id: tournament.id,
    tableId,
  });
  if (made.moves.length > 0) sheets.open(DrawnSheet, { tournament, drawn: { cause: "tableBreak", ...made } });
  else toast.success(`Closed ${name}`);
}

export async function redraw(tournament: OpenTournament, tableId?: string): Promise<void> {
  const made = await api.call("POST /tournaments/{id}/redraw", { id: tournament.id, body: { tableId } });
  sheets.open(DrawnSheet, { tournament, drawn: { cause: "redraw", ...made } });
}
