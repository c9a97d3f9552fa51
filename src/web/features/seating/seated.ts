import type { EntryView } from "#contract/entries.ts";
import type { TableView } from "#contract/seating.ts";
import { groupBy, range, sumOf } from "#domain/lists.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";

export interface SeatedTable extends TableView {
  /** In seat order. */
  players: EntryView[];
}

export function seatedTables({ tables, entries }: OpenTournament): SeatedTable[] {
  const byTable = groupBy(entries.data ?? [], (entry) => entry.seat?.tableId);
  return (tables.data ?? [])
    .filter((table) => table.isOpen)
    .map((table) => ({
      ...table,
      players: (byTable.get(table.id) ?? []).sort((a, b) => (a.seat?.number ?? 0) - (b.seat?.number ?? 0)),
    }));
}

/** With more tables than this, one list of players is too long to scroll: the floor goes by table, then seat. */
export const MOST_TABLES_LISTED = 5;

export function isBigRoom({ tables }: OpenTournament): boolean {
  return (tables.data ?? []).filter(({ isOpen }) => isOpen).length > MOST_TABLES_LISTED;
}

/** One seat, and whoever has it. */
export interface Chair {
  table: SeatedTable;
  number: number;
  entry: EntryView | undefined;
  isBlocked: boolean;
}

export function chairsOf(table: SeatedTable): Chair[] {
  return range(1, table.seats).map((number) => ({
    table,
    number,
    entry: table.players.find(({ seat }) => seat?.number === number),
    isBlocked: table.blockedSeats.includes(number),
  }));
}

export function freeSeatsOf(table: SeatedTable): number[] {
  return chairsOf(table)
    .filter(({ entry, isBlocked }) => !entry && !isBlocked)
    .map(({ number }) => number);
}

export function capacityOf({ seats, blockedSeats }: TableView): number {
  return seats - blockedSeats.length;
}

export function seatsFreeIn(tournament: OpenTournament): number {
  return sumOf(seatedTables(tournament), (table) => capacityOf(table) - table.players.length);
}

/** Where someone who is still in stands, with or without a seat. */
export function whereText({ view }: OpenTournament, entry: EntryView): string {
  if (entry.seat) return seatText(entry);
  if (entry.status === "alternate") return "Alternate";
  if (entry.status === "busted") return "Out";
  if (view.format.days) return "Bagged";
  return view.format.rounds?.current ? "Bye" : "In the draw";
}

export function seatText({ seat, tableName }: Pick<EntryView, "seat" | "tableName">): string {
  return seat ? `${tableName ?? ""}, seat ${seat.number}` : "";
}
