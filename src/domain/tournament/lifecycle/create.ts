import type { Currency } from "../../money/currency.ts";
import { plannedTable } from "../seating/room.ts";
import type { TablePlan } from "../seating/tables.ts";
import { mergeSettings, type SettingsInput, type SettingsPatch } from "../settings.ts";
import type { Context, Table } from "../state.ts";
import type { Created } from "./events.ts";

export interface Create {
  name: string;
  templateId: string | null;
  currency: Currency;
  timeZone: string;
  /** The template, which the tournament copies. */
  base: SettingsInput;
  settings?: SettingsPatch | undefined;
  /** With none, tables open as players arrive. */
  tables?: readonly TablePlan[] | undefined;
}

export function createTournament(
  { base, settings: patch, tables: plans = [], ...create }: Create,
  context: Context,
): Created {
  const settings = mergeSettings(
    mergeSettings(base, { seating: { opensTables: plans.length === 0 } }),
    patch,
  );
  const tables: Table[] = [];
  for (const plan of plans) tables.push(plannedTable({ tables, settings }, plan, context));
  return { type: "created", id: context.newId(), ...create, settings, tables };
}
