import Undo2 from "@lucide/svelte/icons/undo-2";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { toast, type Action } from "#web/ui/index.ts";

export async function undo({ id }: OpenTournament, actionId: string): Promise<void> {
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  toast.success("Undone");
}

/** For the toast of an action just taken: nothing has happened since, so it needs no preview. */
export function undoAction(tournament: OpenTournament, actionId: string): Action {
  return { label: "Undo", icon: Undo2, run: () => undo(tournament, actionId) };
}
