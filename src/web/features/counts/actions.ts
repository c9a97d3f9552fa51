import Plus from "@lucide/svelte/icons/plus";
import UserX from "@lucide/svelte/icons/user-x";
import type { CountKind } from "#contract/counts.ts";
import { undoAction } from "#web/features/activity/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { toast, type Action } from "#web/ui/index.ts";
import { countersOf } from "./counters.ts";

export async function countUp({ id }: OpenTournament, kind: CountKind, count = 1): Promise<string[]> {
  return (await api.call("POST /tournaments/{id}/counts", { id, body: { kind, count } })).actionIds;
}

export async function countDown({ id }: OpenTournament, kind: CountKind, count = 1): Promise<void> {
  await api.call("POST /tournaments/{id}/counts/undo", { id, body: { kind, count } });
}

/** For where no minus button stands beside it, or will once it is done. */
async function countWithUndo(tournament: OpenTournament, kind: CountKind, news: string): Promise<void> {
  const [actionId = ""] = await countUp(tournament, kind);
  toast.success(news, undoAction(tournament, actionId));
}

export const oneOut = (tournament: OpenTournament): Promise<void> =>
  countWithUndo(tournament, "bust", "One out");

/** What can be counted now, with the most frequent last. */
export function countActions(tournament: OpenTournament): Action[] {
  const { canSell, canRun, isPlaying, view } = tournament;
  const sales = countersOf(tournament)
    .filter(({ isOpen }) => isOpen && canSell)
    .map(({ kind, one }): Action => ({
      label: `Add ${one}`,
      icon: Plus,
      tone: "success",
      run: () => countWithUndo(tournament, kind, `Added ${one}`),
    }));
  const bust: Action = { label: "One out", icon: UserX, tone: "danger", run: () => oneOut(tournament) };
  return [...sales.reverse(), ...(canRun && isPlaying && view.remaining > 1 ? [bust] : [])];
}
