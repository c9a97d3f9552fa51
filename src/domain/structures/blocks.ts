import * as z from "zod";
import { formulaSchema } from "../formula/schema.ts";
import { pointsVocabulary } from "../points/vocabulary.ts";
import { checkFieldSize, checkSales, salesShape } from "../tournament/entries/settings.ts";
import { checkFormat } from "../tournament/formats/settings.ts";
import { checkPayoutRules, payoutRulesShape } from "../tournament/payouts/settings.ts";
import { optionsShape, type Settings, type SettingsInput } from "../tournament/settings.ts";
import { line, nameSchema, notesSchema } from "../validation.ts";
import { denominationsSchema } from "./chip-set.ts";
import { levelsSchema } from "./levels.ts";

// The four building blocks, and the template that names one of each. It may also name a points formula.

export const chipSetSchema = z.object({ name: nameSchema, denominations: denominationsSchema });

export const blindStructureSchema = z.object({
  name: nameSchema,
  gameTypeDefault: line(40).default("No-Limit Hold'em"),
  notes: notesSchema.default(""),
  levels: levelsSchema,
});

export const payoutStructureSchema = z
  .object({ name: nameSchema, ...payoutRulesShape })
  .superRefine(checkPayoutRules);

export const buyinConfigSchema = z.object({ name: nameSchema, ...salesShape }).superRefine(checkSales);

export const pointsFormulaSchema = z.object({
  name: nameSchema,
  description: notesSchema.default(""),
  formula: formulaSchema(pointsVocabulary),
});

const blockId = z.string().min(1).max(100);

export const templateSchema = z
  .object({
    name: nameSchema,
    description: notesSchema.default(""),
    chipSetId: blockId,
    blindStructureId: blockId,
    payoutStructureId: blockId,
    buyinConfigId: blockId,
    pointsFormulaId: blockId.nullable().default(null).describe("It stands in place of a season's formula."),
    ...optionsShape,
  })
  .superRefine(checkFieldSize)
  .superRefine(checkFormat);

export const librarySchemas = {
  chipSet: chipSetSchema,
  blindStructure: blindStructureSchema,
  payoutStructure: payoutStructureSchema,
  buyinConfig: buyinConfigSchema,
  pointsFormula: pointsFormulaSchema,
  template: templateSchema,
};

export const BLOCK_KINDS = ["chipSet", "blindStructure", "payoutStructure", "buyinConfig"] as const;

export type Kind = keyof typeof librarySchemas;
export type BlockKind = (typeof BLOCK_KINDS)[number];
export type Content<Of extends Kind> = z.output<(typeof librarySchemas)[Of]>;
export type Draft<Of extends Kind> = z.input<(typeof librarySchemas)[Of]>;
export type Blocks = { [Of in BlockKind]: Content<Of> };

function pick<Shape extends object, Source extends Record<keyof Shape, unknown>>(
  shape: Shape,
  source: Source,
): Pick<Source, keyof Shape> {
  const keys = Object.keys(shape) as (keyof Shape)[];
  return Object.fromEntries(keys.map((key) => [key, source[key]])) as Pick<Source, keyof Shape>;
}

/** Goes by the shapes' keys, as `takeApart` does, so a slice's new setting needs no line here. */
export function assemble(
  template: Content<"template">,
  {
    chipSet,
    blindStructure,
    payoutStructure,
    buyinConfig,
    pointsFormula,
  }: Blocks & { pointsFormula: { formula: string } | null },
  roundingUnit: number,
): SettingsInput {
  return {
    gameType: blindStructure.gameTypeDefault,
    levels: blindStructure.levels,
    denominations: chipSet.denominations,
    payouts: { ...pick(payoutRulesShape, payoutStructure), roundingUnit },
    ...pick(salesShape, buyinConfig),
    ...pick(optionsShape, template),
    pointsFormula: pointsFormula?.formula ?? null,
  };
}

type Parts = { [Of in BlockKind]: Omit<Draft<Of>, "name"> } & {
  pointsFormula: { formula: string } | null;
  options: Pick<Settings, keyof typeof optionsShape>;
};

/** What each block, and the template itself, would hold of a tournament's settings. */
export function takeApart(settings: Settings): Parts {
  return {
    chipSet: { denominations: settings.denominations },
    blindStructure: { gameTypeDefault: settings.gameType, levels: settings.levels },
    payoutStructure: pick(payoutRulesShape, settings.payouts),
    buyinConfig: pick(salesShape, settings),
    pointsFormula: settings.pointsFormula ? { formula: settings.pointsFormula } : null,
    options: pick(optionsShape, settings),
  };
}
