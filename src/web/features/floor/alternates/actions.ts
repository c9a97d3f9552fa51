import type { AlternateView } from "#contract/alternates.ts";
import { undoAction } from "#web/features/activity/index.ts";
import { RefundSheet } from "#web/features/players/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { sheets, toast } from "#web/ui/index.ts";

export async function call({ id }: OpenTournament, { entryId }: AlternateView): Promise<void> {
  await api.call("POST /tournaments/{id}/alternates/call", { id, body: { entryId } });
}

export async function skip(tournament: OpenTournament, { entryId, name }: AlternateView): Promise<void> {
  const { actionId } = await api.call("POST /tournaments/{id}/alternates/skip", {
    id: tournament.id,
    body: { entryId },
  });
  toast.success(`${name} goes to the back of the queue`, undoAction(tournament, actionId));
}

export async function refund(
  tournament: OpenTournament,
  { playerId, saleId, name }: AlternateView,
): Promise<void> {
  const sales = await api.all("GET /tournaments/{id}/sales", { id: tournament.id, query: { playerId } });
  const sale = sales.find(({ id, isRefunded }) => id === saleId && !isRefunded);
  if (sale) sheets.open(RefundSheet, { tournament, sale });
  else toast.info(`${name} has already been refunded`);
}
