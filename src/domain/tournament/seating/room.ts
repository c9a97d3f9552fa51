import { refuse, refuseMissing } from "../../refusal.ts";
import { isOver } from "../lifecycle/stage.ts";
import type { Context, RoomTable, Table, Tournament } from "../state.ts";
import { seatingEvolvers, type SeatingEvent } from "./events.ts";
import { hasTableNamed, newTable, seatedTables, unusedName, type TablePlan } from "./tables.ts";

// A physical table serves one tournament at a time. Every table that opens comes from here.

export const MAX_ROOM_TABLES = 500;

type Layout = Pick<Tournament, "tables" | "settings">;

const roomOf = ({ room }: Context): readonly RoomTable[] => room?.() ?? [];

/** Who holds each room table, by its id. Nothing records this, so it cannot fall out of step. */
export function holdersOf(tournaments: readonly Tournament[]): Map<string, Tournament> {
  const holders = new Map<string, Tournament>();
  for (const tournament of tournaments.filter((each) => !isOver(each)))
    for (const { isOpen, roomTableId } of tournament.tables)
      if (isOpen && roomTableId !== null) holders.set(roomTableId, tournament);
  return holders;
}

/** Another tournament has it now, or the venue no longer does. */
export function isLost({ roomTableId }: Table, context: Context): boolean {
  return roomTableId !== null && roomOf(context).find(({ id }) => id === roomTableId)?.heldBy !== null;
}

/** The table that a plan asks for. A room table that was broken tonight comes back as it was. */
export function plannedTable(layout: Layout, plan: TablePlan, context: Context): Table {
  if (plan.roomTableId === undefined) return newTable(layout, plan, context.newId());
  const { id, name, seats, heldBy } =
    roomOf(context).find((table) => table.id === plan.roomTableId) ?? refuseMissing("room table");
  if (heldBy !== null) refuse("table_in_use", `${name} is in use by ${heldBy}. Close it there first.`);
  const known = layout.tables.find(({ roomTableId }) => roomTableId === id);
  if (known?.isOpen) refuse("table_already_open", `${name} is already open in this tournament.`);
  if (known) return { ...known, isOpen: true };
  const usual = Math.min(seats, layout.settings.seating.seatsPerTable);
  return newTable(
    layout,
    { roomTableId: id, name, seats: plan.seats ?? usual, blockedSeats: plan.blockedSeats },
    context.newId(),
  );
}

/** Free room tables that this tournament has not had. */
export function spareRoomTables({ tables }: Pick<Tournament, "tables">, context: Context): RoomTable[] {
  const had = new Set(tables.map(({ roomTableId }) => roomTableId));
  return roomOf(context).filter(
    ({ id, name, heldBy }) => heldBy === null && !had.has(id) && !hasTableNamed(tables, name),
  );
}

/** Its name must send nobody to one of the room's tables. */
function extraTable(layout: Layout, seats: number | undefined, context: Context): Table {
  const name = unusedName("Extra", [...layout.tables, ...roomOf(context)]);
  return newTable(layout, { name, seats }, context.newId());
}

/** The table to bring into play next: one that was broken, else a free one in the room, else a new one. */
export function nextTable(layout: Layout, context: Context, seats?: number): Table {
  const isLargeEnough = (table: { seats: number }): boolean => table.seats >= (seats ?? 0);
  const hasEveryChair = (table: Table): boolean => seats === undefined || table.blockedSeats.length === 0;
  const broken = layout.tables.find(
    (table) => !table.isOpen && isLargeEnough(table) && hasEveryChair(table) && !isLost(table, context),
  );
  if (broken) return { ...broken, isOpen: true };
  if (layout.tables.every(({ roomTableId }) => roomTableId === null))
    return newTable(layout, { seats }, context.newId());
  const spare = spareRoomTables(layout, context).find(isLargeEnough);
  return spare
    ? plannedTable(layout, { roomTableId: spare.id, seats }, context)
    : extraTable(layout, seats, context);
}

/** Takes the place of a lost table, seat for seat. */
export function standInFor(layout: Layout, { seats, button, blockedSeats }: Table, context: Context): Table {
  return { ...nextTable(layout, context, seats), button, blinds: null, blockedSeats };
}

/** A finished tournament gave its tables up. To play on, it must leave those that have been taken since. */
export function leaveLostTables(finished: Tournament, context: Context): SeatingEvent[] {
  const events: SeatingEvent[] = [];
  let tournament = finished;
  for (const { table: lost, players } of seatedTables(finished)) {
    if (!isLost(lost, context)) continue;
    if (players.size === 0) {
      events.push({ type: "tableClosed", tableId: lost.id });
      continue;
    }
    const table = standInFor(tournament, lost, context);
    const replaced = { type: "tableReplaced", tableId: lost.id, table, seatedBy: context.actionId } as const;
    events.push(replaced);
    tournament = { ...tournament, ...seatingEvolvers.tableReplaced(tournament, replaced) };
  }
  return events;
}
