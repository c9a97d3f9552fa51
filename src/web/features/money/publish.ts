import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { toast } from "#web/ui/index.ts";
import { isFieldOpen } from "./field.ts";

export function canPublish(tournament: OpenTournament): boolean {
  const { canRun, isPlaying, view } = tournament;
  return (
    canRun && isPlaying && !view.arePayoutsPublished && !isFieldOpen(tournament) && view.payouts.length > 0
  );
}

export async function publish({ id }: OpenTournament): Promise<void> {
  await api.call("POST /tournaments/{id}/payouts/publish", { id });
  toast.success("The payouts are published");
}
