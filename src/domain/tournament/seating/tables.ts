import { indexed, regrouped } from "../../indexes.ts";
import { findById, range } from "../../lists.ts";
import { refuse, refuseField, refuseMissing } from "../../refusal.ts";
import { fold } from "../../words.ts";
import { byNumber } from "../entries/census.ts";
import type { Entry, Seat, Table, Tournament } from "../state.ts";

export const MAX_TABLES = 2500;

export interface TablePlan {
  name?: string | undefined;
  seats?: number | undefined;
  blockedSeats?: number[] | undefined;
  roomTableId?: string | undefined;
}

/** An open table and who sits at it. */
export interface SeatedTable {
  readonly table: Table;
  /** Entry ids by seat number. */
  readonly players: ReadonlyMap<number, string>;
}

/** A copy that a plan may change as it goes. */
export interface ScratchTable extends SeatedTable {
  readonly players: Map<number, string>;
}

export function scratchCopy({ table, players }: SeatedTable): ScratchTable {
  return { table, players: new Map(players) };
}

export function findTable({ tables }: Tournament, tableId: string): Table {
  return findById(tables, tableId) ?? refuseMissing("table");
}

interface Room {
  tables: readonly Table[];
  open: readonly SeatedTable[];
  games: readonly SeatedTable[];
  /** In `open`, by id. */
  positions: ReadonlyMap<string, number>;
}

const seatingOf = indexed(
  () => ({
    byTable: new Map<string, readonly Entry[]>(),
    changed: new Set<string>(),
    room: null as Room | null,
  }),
  ({ byTable, changed }, entry: Entry, sign) => {
    if (!entry.seat) return;
    const { tableId } = entry.seat;
    byTable.set(tableId, regrouped(byTable.get(tableId), entry, sign));
    changed.add(tableId);
  },
);

/** A table where nothing has changed is the same object as before. */
function roomIn({ tables, entries }: Tournament): Room {
  const seating = seatingOf(entries);
  const { byTable, changed, room: before } = seating;
  if (before?.tables === tables && changed.size === 0) return before;
  const seatedAt = (table: Table): SeatedTable => {
    const sitting = byTable.get(table.id)?.toSorted(byNumber) ?? [];
    return { table, players: new Map(sitting.map(({ id, seat }) => [(seat as Seat).number, id])) };
  };
  const laidOut = (): Pick<Room, "open" | "positions"> => {
    const open = tables
      .filter(({ isOpen }) => isOpen)
      .map((table) => {
        const known = before?.open[before.positions.get(table.id) ?? -1];
        return known?.table === table ? known : seatedAt(table);
      });
    return { open, positions: new Map(open.map(({ table }, at) => [table.id, at])) };
  };

  const layout = before?.tables === tables ? before : laidOut();
  const [open, { positions }] = [layout.open.slice(), layout];
  for (const tableId of changed) {
    const at = positions.get(tableId);
    if (at !== undefined) open[at] = seatedAt((open[at] as SeatedTable).table);
  }
  changed.clear();
  return (seating.room = { tables, open, positions, games: open.filter(({ players }) => players.size > 0) });
}

export function seatedTables(tournament: Tournament): readonly SeatedTable[] {
  return roomIn(tournament).open;
}

/** The tables where somebody sits. */
export function games(tournament: Tournament): readonly SeatedTable[] {
  return roomIn(tournament).games;
}

export function findGame(tournament: Tournament, tableId: string): SeatedTable {
  const { name } = findTable(tournament, tableId);
  const { open, positions } = roomIn(tournament);
  return (
    open[positions.get(tableId) ?? -1] ??
    refuse("table_closed", `${name} is closed. Open it, or choose another table.`)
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
    refuse("table_name_taken", `There is already a table named ${plan.name}. Choose another name.`);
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
