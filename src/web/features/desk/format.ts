import type { EntryView } from "#contract/entries.ts";
import { sumOf } from "#domain/lists.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";

/** Why the day in hand takes no entry or rebuy. */
export function whyStopped({ view }: OpenTournament): string | undefined {
  const { days } = view.format;
  const day = days?.items[days.current];
  if (day?.state === "bagging") return `Day ${day.label} has stopped`;
  return day?.state === "closed" ? `Day ${day.label} is closed` : undefined;
}

/** Until then an add-on can still go into a bag. */
export function isDayClosed({ view: { format } }: OpenTournament): boolean {
  return format.days?.items[format.days.current]?.state === "closed";
}

export function areFlightsOver({ view: { format } }: OpenTournament): boolean {
  return format.days?.items[format.days.current]?.isFlight === false;
}

/** Why the format lets nobody in, which neither reopening nor an override gets round. */
export function whyNoEntry(tournament: OpenTournament): string | undefined {
  const { sitAndGo, rounds } = tournament.view.format;
  if (sitAndGo && tournament.isPlaying && tournament.view.entries >= sitAndGo.seats)
    return "A sit-and-go takes nobody once it has started";
  if (rounds && rounds.current > 0) return "The first round has been drawn";
  return areFlightsOver(tournament) ? "Every flight has been played" : whyStopped(tournament);
}

/** The entries that stand: those that limits count, and those of flights that have closed. */
export function entriesByFlight({ entries, view }: OpenTournament): Record<"own" | "earlier", EntryView[]> {
  const standing = (entries.data ?? []).filter(({ status }) => status !== "withdrawn");
  const { days } = view.format;
  const flights = days?.items.slice(0, days.current).filter(({ isFlight }) => isFlight) ?? [];
  const before = sumOf(flights, (flight) => flight.entries);
  return { own: standing.slice(before), earlier: standing.slice(0, before) };
}
