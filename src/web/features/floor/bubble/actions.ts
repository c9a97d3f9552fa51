import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { toast } from "#web/ui/index.ts";

export async function startHandForHand({ id }: OpenTournament): Promise<void> {
  await api.call("POST /tournaments/{id}/hand-for-hand/start", { id });
}

export async function endHandForHand({ id }: OpenTournament): Promise<void> {
  await api.call("POST /tournaments/{id}/hand-for-hand/end", { id });
  toast.success("Hand-for-hand is over, and the clock is running");
}
