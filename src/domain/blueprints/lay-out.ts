import { sumOf } from "../lists.ts";
import { hasTableNamed } from "../tournament/seating/tables.ts";
import { inRoom, tableAt, type BlueprintTable, type Place } from "./tables.ts";

/** A table of the blueprint that cannot be had tonight. */
export interface Absence {
  name: string;
  /** The tournament that has it, or null if the room no longer does. */
  heldBy: string | null;
  /** The free table that steps in, if there is one. */
  standIn: string | null;
}

/** The tables that a tournament would get now: the console shows this, and the server then does it. */
export function layOut(
  saved: readonly BlueprintTable[],
  room: readonly (Place & { heldBy: { name: string } | null })[],
): { plans: BlueprintTable[]; absences: Absence[] } {
  const tables = inRoom(saved, room);
  const spare = room.filter(({ name, heldBy }) => !heldBy && !hasTableNamed(tables, name));
  const plans: BlueprintTable[] = [];
  const absences: Absence[] = [];
  for (const { isGone, ...table } of tables) {
    const heldBy = room.find(({ id }) => id === table.roomTableId)?.heldBy?.name ?? null;
    if (!isGone && heldBy === null) {
      plans.push(table);
      continue;
    }
    const largeEnough = spare.findIndex(({ seats }) => seats >= table.seats);
    const [standIn] = spare.splice(Math.max(0, largeEnough), 1);
    // A seat is blocked by something at its own table, such as a pillar.
    if (standIn) plans.push({ ...tableAt(standIn), seats: Math.min(table.seats, standIn.seats) });
    absences.push({ name: table.name, heldBy, standIn: standIn?.name ?? null });
  }
  return { plans, absences };
}

export function seatsIn(tables: readonly BlueprintTable[]): number {
  return sumOf(tables, ({ seats, blockedSeats }) => seats - blockedSeats.length);
}
