import { findEntry, stillIn } from "#domain/tournament/entries/field.ts";
import { countsIn, isFlightOn, labelOf } from "#domain/tournament/formats/flights/days.ts";
import { findTable } from "#domain/tournament/seating/tables.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { counted } from "#domain/words.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import type { Scope } from "./scope.ts";
import type { NameOf, SheetRow } from "./sheet.ts";

interface Night {
  id: string;
  nameOf: NameOf;
}

/** For the heading: the day that the seats are for, and how many are listed. */
export function dayFacts(tournament: Tournament, report: string, rows: SheetRow[]): string[] {
  if (report === "bags") return [counted(rows.length, "bag")];
  const isOfADay = tournament.settings.format.kind === "multiFlight" && rows.some(({ cells }) => cells.seat);
  return [...(isOfADay ? [`Day ${labelOf(tournament)}`] : []), counted(rows.length, "player")];
}

/** Everyone still in. Once a flight has closed, and until Day 2 is drawn, those who are through. */
export function byName({ tournaments }: Scope, { id, nameOf }: Night): SheetRow[] {
  const tournament = tournaments.get(id);
  const countOf = countsIn(tournament);
  const isWaiting = isFlightOn(tournament) && tournament.days.some(({ close }) => close);
  const players = stillIn(tournament)
    .filter(({ status }) => !isWaiting || status === "unseated")
    .map((entry) => ({
      name: nameOf(entry.playerId),
      table: entry.seat && findTable(tournament, entry.seat.tableId).name,
      seat: entry.seat?.number,
      stack: countOf(entry)?.stack,
    }))
    .sort((a, b) => (b.stack ?? 0) - (a.stack ?? 0));
  const stacks = players.map(({ stack }) => stack);
  return players
    .toSorted((a, b) => alphabet.compare(a.name, b.name))
    .map((player) => ({ cells: { ...player, rank: player.stack && stacks.indexOf(player.stack) + 1 } }));
}

/** Day by day, the biggest first. */
export function bags({ tournaments }: Scope, { id, nameOf }: Night): SheetRow[] {
  const tournament = tournaments.get(id);
  return tournament.days.flatMap((each, index) => {
    const day = `Day ${labelOf(tournament, index)}`;
    return Object.entries(each.bags)
      .map(([entryId, stack]) => ({ entry: findEntry(tournament, entryId), stack }))
      .filter(({ entry }) => each.close !== null || entry.seat !== null)
      .sort((a, b) => b.stack - a.stack)
      .map(({ entry, stack }) => ({ cells: { day, name: nameOf(entry.playerId), stack }, block: day }));
  });
}
