import { levelSchema } from "../levels.ts";
import { COLUMNS, FIELDS, type Field, type SheetRow } from "./cells.ts";

export type CellFaults = Partial<Record<Field, string>>;

export function fieldAt(path: string): Field | undefined {
  return FIELDS.find((field) => COLUMNS[field].path === path);
}

/** What cannot be read in a row, or else what the server would refuse in it. */
export function levelFaults({ level, unread }: SheetRow): CellFaults {
  const faults: CellFaults = {};
  for (const field of FIELDS) if (unread[field]) faults[field] = unread[field].fault;
  if (Object.keys(faults).length > 0) return faults;
  for (const { path, message } of levelSchema.safeParse(level).error?.issues ?? [])
    faults[fieldAt(path.join(".")) ?? "bigBlind"] ??= message;
  return faults;
}
