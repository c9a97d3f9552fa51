import type { FormatLocks } from "#web/features/blocks/index.ts";
import { dayOf, type OpenTournament } from "#web/features/tournament/index.ts";

export function formatLocks(tournament: OpenTournament): FormatLocks {
  const { view, canRun, isPlaying } = tournament;
  const { rounds, days } = view.format;
  const since = (isSo: boolean, what: string): string | undefined =>
    canRun && isSo ? `Locked, since ${what}.` : undefined;
  return {
    kind: since(view.entries > 0, "someone has entered"),
    size: since(isPlaying, "play has begun"),
    tables: since(Boolean(rounds?.current), "a round has been drawn"),
    flights: since(dayOf(tournament)?.isFlight === false, "Day 2 has been drawn"),
    bags: since(days?.items[1]?.state === "closed", "a second day has closed"),
  };
}
