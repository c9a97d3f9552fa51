import UserX from "@lucide/svelte/icons/user-x";
import type { EntryView } from "#contract/entries.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { sheets, type Action } from "#web/ui/index.ts";
import BustSheet from "./BustSheet.svelte";

/** With an entry, it skips the question of who is out. */
export function bustActions(tournament: OpenTournament, entry?: EntryView): Action[] {
  const isPossible =
    tournament.canRun && tournament.isPlaying && tournament.view.remaining > 1 && entry?.seat !== null;
  return isPossible
    ? [
        {
          label: "Bust",
          icon: UserX,
          tone: "danger",
          run: () => sheets.open(BustSheet, { tournament, entry }),
        },
      ]
    : [];
}
