import { groupBy, sumOf } from "../../../lists.ts";
import { chips, type Chips } from "../../../money/money.ts";
import { refuse } from "../../../refusal.ts";
import { standingEntries } from "../../entries/field.ts";
import type { Entry, Tournament } from "../../state.ts";
import type { Day } from "../state.ts";

export const flightCount = ({ settings }: Tournament): number => settings.format.flights.count;

export const currentDay = ({ days }: Tournament): Day => days.at(-1) as Day;

export const isFlightOn = (tournament: Tournament): boolean =>
  tournament.days.length <= flightCount(tournament);

export function requireDays({ settings }: Tournament): void {
  if (settings.format.kind !== "multiFlight") refuse("no_days", "This tournament is played in one day.");
}

/** "1A", "1B", "2": what follows the word "Day". */
export function labelOf(tournament: Tournament, index = tournament.days.length - 1): string {
  const count = flightCount(tournament);
  if (index >= count) return String(index - count + 2);
  return count === 1 ? "1" : `1${String.fromCharCode(65 + index)}`;
}

export function hasFlightsLeft(tournament: Tournament): boolean {
  return !tournament.days[flightCount(tournament) - 1]?.close;
}

export function entriesOfFlight({ days, entries }: Tournament, index: number): Entry[] {
  return standingEntries({
    entries: entries.slice(days[index]?.entriesBefore, days[index + 1]?.entriesBefore),
  });
}

export interface Forward {
  stack: Chips;
  /** In the order that they were bagged. */
  bags: Chips[];
}

/** What each player takes out of the day at `index`, by the entry that they play on under. Flights count together. */
export function stacksForward(tournament: Tournament, index: number): Map<string, Forward> {
  const { days, entries, settings } = tournament;
  const count = flightCount(tournament);
  const closed = (index < count ? days.slice(0, count) : days.slice(index, index + 1)).filter(
    ({ close }) => close,
  );
  const playerOf = new Map(entries.map(({ id, playerId }) => [id, playerId]));
  const byPlayer = groupBy(
    closed.flatMap(({ bags }) => Object.entries(bags)),
    ([entryId]) => playerOf.get(entryId),
  );
  const gone = new Set(entries.filter(({ status }) => status === "merged").map(({ id }) => id));
  return new Map(
    [...byPlayer.values()]
      .filter(([first]) => !gone.has(first?.[0] ?? ""))
      .map((own) => {
        const bags = own.map(([, stack]) => stack);
        const stack = { best: Math.max(...bags), first: bags[0] ?? 0, sum: sumOf(bags, (bag) => bag) };
        return [own[0]?.[0] ?? "", { stack: chips(stack[settings.format.flights.stackForward]), bags }];
      }),
  );
}

/** Made once for a whole field: an entry's latest count, or its stack forward while its chips are in a bag. */
export function countsIn(tournament: Tournament): (entry: Entry) => Entry["count"] {
  const index = tournament.days.findLastIndex(({ close }) => close);
  const atMs = tournament.days[index]?.close?.atMs;
  if (atMs === undefined) return ({ count }) => count;
  const forward = stacksForward(tournament, index);
  return ({ id, status, count }) => {
    const stack = status === "unseated" ? forward.get(id)?.stack : undefined;
    return stack === undefined ? count : { stack, atMs };
  };
}
