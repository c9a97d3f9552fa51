import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { toast } from "#web/ui/index.ts";

export function canPublish({ canRun, isPlaying, view }: OpenTournament): boolean {
  return (
    canRun &&
    isPlaying &&
    !view.arePayoutsPublished &&
    !view.registration.isOpen &&
    !view.rebuys.isOpen &&
    view.payouts.length > 0
  );
}

export async function publish({ id }: OpenTournament): Promise<void> {
  await api.call("POST /tournaments/{id}/payouts/publish", { id });
  toast.success("The payouts are published");
}
