import * as z from "zod";
import { formulaTextSchema } from "../formula/schema.ts";
import { refuseField } from "../refusal.ts";
import { denominationsSchema } from "../structures/chip-set.ts";
import { levelsSchema } from "../structures/levels.ts";
import { line, validate } from "../validation.ts";
import { bonusShape } from "./chips/settings.ts";
import { clockShape } from "./clock/settings.ts";
import { checkFieldSize, checkSales, fieldSizeShape, salesShape } from "./entries/settings.ts";
import { checkFormat, checkFormatSales, formatShape } from "./formats/settings.ts";
import { payoutsSchema, withOneMethod } from "./payouts/settings.ts";
import { seatingShape } from "./seating/settings.ts";

/** The settings that a template holds itself; the rest come from its four blocks. */
export const optionsShape = {
  ...formatShape,
  ...fieldSizeShape,
  ...bonusShape,
  ...clockShape,
  ...seatingShape,
  leagueIds: z
    .array(z.string().min(1).max(100))
    .max(10)
    .default([])
    .describe("As it finishes, it joins the season of each that its date falls in."),
};

/** A tournament's own copy of its template. */
export const settingsSchema = z
  .strictObject({
    gameType: line(40).default("No-Limit Hold'em"),
    levels: levelsSchema,
    denominations: denominationsSchema,
    payouts: payoutsSchema,
    ...salesShape,
    ...optionsShape,
    pointsFormula: formulaTextSchema
      .nullable()
      .default(null)
      .describe("Its own points, which stand in place of a season's formula."),
    startsAt: z.iso
      .datetime({ offset: true, error: "Must be a time such as 2026-03-01T18:00:00Z." })
      .nullable()
      .default(null)
      .describe("When play is due to begin. It is tonight's alone, and no copy takes it."),
  })
  .superRefine((settings, context) => {
    checkSales(settings, context);
    checkFieldSize(settings, context);
    checkFormat(settings, context);
    checkFormatSales(settings, context);
  });

export type Settings = z.output<typeof settingsSchema>;
export type SettingsInput = z.input<typeof settingsSchema>;

type Patch<Value> = Value extends readonly unknown[]
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: Patch<Value[Key]> }
    : Value;

export type SettingsPatch = Patch<SettingsInput>;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function merge(base: unknown, patch: unknown): unknown {
  if (patch === undefined) return base;
  if (!isRecord(base) || !isRecord(patch)) return patch;
  const keys = new Set([...Object.keys(base), ...Object.keys(patch)]);
  return Object.fromEntries([...keys].map((key) => [key, merge(base[key], patch[key])]));
}

/** Objects merge field by field; a list replaces a list. The whole is checked again. */
export function mergeSettings(base: SettingsInput, patch: SettingsPatch = {}): Settings {
  const merged = merge(base, { ...patch, payouts: withOneMethod(patch.payouts) });
  const settings = validate(settingsSchema, merged, "settings");
  if (settings.bounty.kind !== "none" || settings.buyIn.bounty === 0) return settings;
  if (patch.bounty?.kind === "none")
    refuseField("settings.bounty.kind", "The buy-in includes a bounty. Take that off too.");
  return { ...settings, bounty: { ...settings.bounty, kind: "fixed" } };
}
