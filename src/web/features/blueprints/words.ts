import { seatsIn, type Absence } from "#domain/blueprints/lay-out.ts";
import type { BlueprintTable } from "#domain/blueprints/tables.ts";
import { counted } from "#domain/words.ts";

export function sizeOf(tables: readonly BlueprintTable[]): string {
  return `${counted(tables.length, "table")}, ${counted(seatsIn(tables), "seat")}`;
}

export function absenceInWords({ name, heldBy, standIn }: Absence): string {
  const why = heldBy === null ? "is no longer in the room" : `is in use by ${heldBy}`;
  return `${name} ${why}: ${standIn === null ? "it is left out" : `${standIn} steps in`}.`;
}
