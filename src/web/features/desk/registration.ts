import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api, formatSpan } from "#web/platform/index.ts";
import { toast } from "#web/ui/index.ts";

/** "1 h 10 min", while entries are open and have a cut-off. */
export function playUntilClose({ view, clock }: OpenTournament): string | undefined {
  const { isOpen, closesAtElapsedMs } = view.registration;
  return isOpen && closesAtElapsedMs !== null
    ? formatSpan(Math.max(60_000, closesAtElapsedMs - clock.elapsedMs))
    : undefined;
}

export async function reopenEntries({ id }: OpenTournament): Promise<void> {
  await api.call("POST /tournaments/{id}/registration/reopen", { id });
  toast.success("Entries are open again");
}

export async function closeEntries(tournament: OpenTournament): Promise<void> {
  const wereEntriesOpen = tournament.view.registration.isOpen;
  const wereRebuysOpen = tournament.view.rebuys.isOpen;
  const { phase } = await api.call("POST /tournaments/{id}/registration/close", { id: tournament.id });
  if (phase === "completed") return;
  const run = (): Promise<void> => reopenEntries(tournament);
  // Reopening lets new players in as well, so after rebuys alone it is no undo.
  if (!wereEntriesOpen) toast.success("Rebuys are closed", { label: "Reopen entries", run });
  else toast.success(`Entries ${wereRebuysOpen ? "and rebuys " : ""}are closed`, { label: "Undo", run });
}
