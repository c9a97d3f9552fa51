import { refuseField } from "../refusal.ts";
import { hasTableNamed, unusedName, type TablePlan } from "../tournament/seating/tables.ts";

export const USUAL_SEATS = 9;

export interface BlueprintTable {
  /** Left out for a table that is each tournament's own. */
  roomTableId?: string | undefined;
  /** For a room table, its name when the blueprint was saved. */
  name: string;
  seats: number;
  blockedSeats: number[];
}

/** One of the room's tables. */
export interface Place {
  id: string;
  name: string;
  seats: number;
}

export function tableAt({ id, name, seats }: Place): BlueprintTable {
  return { roomTableId: id, name, seats, blockedSeats: [] };
}

/** The table cut down to a number of seats. Two of them always stay open. */
export function resized<Table extends BlueprintTable>(table: Table, seats: number): Table {
  const blockedSeats = table.blockedSeats.filter((number) => number <= seats).slice(0, seats - 2);
  return { ...table, seats, blockedSeats };
}

/** In the room as it is now. A table that was removed and added again is known by its name. */
export function inRoom(
  tables: readonly BlueprintTable[],
  room: readonly Place[],
): (BlueprintTable & { isGone: boolean })[] {
  const ids = new Set(tables.map(({ roomTableId }) => roomTableId));
  const own: BlueprintTable[] = [];
  return tables.map((table) => {
    if (table.roomTableId === undefined) {
      // A room table may since have been given its name.
      const isTaken = room.some(({ id, name }) => ids.has(id) && hasTableNamed([table], name));
      const name = isTaken ? unusedName("Extra", [...room, ...tables, ...own]) : table.name;
      own.push({ ...table, name });
      return { ...table, name, isGone: false };
    }
    const place =
      room.find(({ id }) => id === table.roomTableId) ??
      room.find(({ id, name }) => !ids.has(id) && name === table.name);
    if (!place) return { ...table, isGone: true };
    const seats = Math.min(table.seats, place.seats);
    return { ...resized(table, seats), roomTableId: place.id, name: place.name, isGone: false };
  });
}

/** A tournament's open tables, as far as the room still has them. */
export function tablesInPlay(
  tables: readonly {
    name: string;
    seats: number;
    blockedSeats: readonly number[];
    isOpen: boolean;
    roomTableId: string | null;
  }[],
  room: readonly Place[],
): BlueprintTable[] {
  const open = tables
    .filter(({ isOpen }) => isOpen)
    .map(({ roomTableId, name, seats, blockedSeats }) => ({
      roomTableId: roomTableId ?? undefined,
      name,
      seats,
      blockedSeats: [...blockedSeats],
    }));
  return stillThere(inRoom(open, room));
}

export function stillThere(tables: readonly (BlueprintTable & { isGone: boolean })[]): BlueprintTable[] {
  return tables.flatMap(({ isGone, ...table }) => (isGone ? [] : [table]));
}

/** Fills in what the plans leave out, or refuses the one at fault. */
export function checkedTables(plans: readonly TablePlan[], room: readonly Place[]): BlueprintTable[] {
  if (plans.length === 0) refuseField("tables", "A blueprint needs at least one table.");
  const given = plans.flatMap(({ name }) => (name === undefined ? [] : [{ name }]));
  const tables: BlueprintTable[] = [];
  for (const [index, { roomTableId, ...plan }] of plans.entries()) {
    const at = `tables.${index}`;
    const place =
      roomTableId === undefined
        ? undefined
        : (room.find(({ id }) => id === roomTableId) ??
          refuseField(`${at}.roomTableId`, "The room has no such table."));
    const name =
      place?.name ??
      plan.name ??
      unusedName(room.length > 0 ? "Extra" : "Table", [...room, ...given, ...tables]);
    if (hasTableNamed(tables, name)) refuseField(`${at}.name`, `${name} is listed twice.`);
    const seats = plan.seats ?? place?.seats ?? USUAL_SEATS;
    if (place && seats > place.seats) refuseField(`${at}.seats`, `${name} has only ${place.seats} seats.`);
    const blockedSeats = [...new Set(plan.blockedSeats)].sort((a, b) => a - b);
    if (blockedSeats.some((number) => number > seats))
      refuseField(`${at}.blockedSeats`, `${name} has only ${seats} seats.`);
    if (seats - blockedSeats.length < 2) refuseField(`${at}.blockedSeats`, "Two seats must stay open.");
    tables.push({ roomTableId, name, seats, blockedSeats });
  }
  return tables;
}
