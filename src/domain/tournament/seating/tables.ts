import { range } from "../../lists.ts";
import { refuse, refuseField, refuseMissing } from "../../refusal.ts";
import { fold } from "../../words.ts";
import type { Seat, Table, Tournament } from "../state.ts";

export const MAX_TABLES = 2500;

export interface TablePlan {
  name?: string | undefined;
  seats?: number | undefined;
  blockedSeats?: number[] | undefined;
  roomTableId?: string | undefined;
}

/** An open table and who sits at it: a scratch copy, which a plan may change as it goes. */
export interface SeatedTable {
  table: Table;
  /** Entry ids by seat number. */
  players: Map<number, string>;
}

export function findTable({ tables }: Tournament, tableId: string): Table {
  return tables.find((table) => table.id === tableId) ?? refuseMissing("table");
}

export function seatedTables({ tables, entries }: Tournament): SeatedTable[] {
  const open = new Map<string, SeatedTable>();
  for (const table of tables) if (table.isOpen) open.set(table.id, { table, players: new Map() });
  for (const { id, seat } of entries) if (seat) open.get(seat.tableId)?.players.set(seat.number, id);
  return [...open.values()];
}

/** The tables where somebody sits. */
export function games(tournament: Tournament): SeatedTable[] {
  return seatedTables(tournament).filter(({ players }) => players.size > 0);
}

export function findGame(tournament: Tournament, tableId: string): SeatedTable {
  const { name } = findTable(tournament, tableId);
  return (
    seatedTables(tournament).find(({ table }) => table.id === tableId) ??
    refuse("table_closed", `${name} is closed.`)
  );
}

export function isUsable({ seats, blockedSeats }: Table, number: number): boolean {
  return number >= 1 && number <= seats && !blockedSeats.includes(number);
}

export function capacityOf({ seats, blockedSeats }: Table): number {
  return seats - blockedSeats.length;
}

export function roomAt({ table, players }: SeatedTable): number {
  return capacityOf(table) - players.size;
}

export function isFree({ table, players }: SeatedTable, number: number): boolean {
  return isUsable(table, number) && !players.has(number);
}

export function freeSeats(seated: SeatedTable): Seat[] {
  return range(1, seated.table.seats)
    .filter((number) => isFree(seated, number))
    .map((number) => ({ tableId: seated.table.id, number }));
}

/** In order, each once, and leaving enough seats for a game. */
export function checkedBlocks(seats: number, blockedSeats: readonly number[]): number[] {
  const blocked = range(1, seats).filter((number) => blockedSeats.includes(number));
  if (blockedSeats.some((number) => number > seats))
    refuseField("blockedSeats", `The table has only ${seats} seats.`);
  if (seats - blocked.length < 2) refuseField("blockedSeats", "A table needs two seats that can be used.");
  return blocked;
}

export function isSameSeat(a: Seat | null, b: Seat | null): boolean {
  return a !== null && b !== null && a.tableId === b.tableId && a.number === b.number;
}

/** "Table 4" or "Extra 2": the first such name, counting up from a number, that none of these has. */
export function unusedName(word: string, named: readonly { name: string }[], from = 1): string {
  const names = new Set(named.map(({ name }) => fold(name)));
  let label = from;
  while (names.has(fold(`${word} ${label}`))) label += 1;
  return `${word} ${label}`;
}

export function hasTableNamed(tables: readonly { name: string }[], name: string): boolean {
  const folded = fold(name);
  return tables.some((table) => fold(table.name) === folded);
}

export function newTable(
  { tables, settings }: Pick<Tournament, "tables" | "settings">,
  plan: TablePlan,
  id: string,
): Table {
  if (tables.length >= MAX_TABLES) refuse("too_many_tables", "A tournament holds at most 2,500 tables.");
  if (plan.name !== undefined && hasTableNamed(tables, plan.name)) {
    refuse("table_name_taken", `There is already a table named ${plan.name}.`);
  }
  const seats = plan.seats ?? settings.seating.seatsPerTable;
  return {
    id,
    number: tables.length + 1,
    name: plan.name ?? unusedName("Table", tables, tables.length + 1),
    seats,
    blockedSeats: checkedBlocks(seats, plan.blockedSeats ?? []),
    button: null,
    blinds: null,
    isOpen: true,
    roomTableId: plan.roomTableId ?? null,
  };
}
