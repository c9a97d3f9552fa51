import UserX from "@lucide/svelte/icons/user-x";
import type { EntryView } from "#contract/entries.ts";
import { isBetweenDays, type OpenTournament } from "#web/features/tournament/index.ts";
import { sheets, type Action } from "#web/ui/index.ts";
import BustSheet from "./BustSheet.svelte";
import { hasOpponent } from "./record.ts";

function canGoOut(tournament: OpenTournament, entry: EntryView | undefined): boolean {
  const { remaining, format } = tournament.view;
  if (remaining < 2 || entry?.seat === null || isBetweenDays(tournament)) return false;
  if (!format.rounds) return true;
  // The last at a table has won it.
  return entry ? hasOpponent(tournament, entry) : format.rounds.tablesPlaying > 0;
}

/** With an entry, it skips the question of who is out. */
export function bustActions(tournament: OpenTournament, entry?: EntryView): Action[] {
  return tournament.canRun && tournament.isPlaying && canGoOut(tournament, entry)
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
