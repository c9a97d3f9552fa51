import * as z from "zod";
import { sumOf } from "#domain/lists.ts";
import {
  blindStructureSchema,
  buyinConfigSchema,
  chipSetSchema,
  payoutStructureSchema,
  pointsFormulaSchema,
  templateSchema,
  type Kind,
} from "#domain/structures/blocks.ts";
import { levelSchema, levelsSchema } from "#domain/structures/levels.ts";
import { settingsSchema } from "#domain/tournament/settings.ts";
import { fault, nameSchema } from "#domain/validation.ts";
import { amountSchema, instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpec, RouteSpecs, Wire } from "./declare.ts";

/** Where each kind lives in the API, and what a director calls it. */
export const libraryKinds = {
  chipSet: { path: "chip-sets", noun: "chip set" },
  blindStructure: { path: "blind-structures", noun: "blind structure" },
  payoutStructure: { path: "payout-structures", noun: "payout structure" },
  buyinConfig: { path: "buyin-configs", noun: "buy-in config" },
  pointsFormula: { path: "points-formulas", noun: "points formula" },
  template: { path: "tournament-templates", noun: "template" },
} as const satisfies Record<Kind, object>;

const positionsSchema = z
  .array(
    z.object({ position: z.int().optional().describe("If given, the level's place in the list, from 0.") }),
  )
  .superRefine((levels, context) => {
    levels.forEach(({ position }, index) => {
      if (position !== undefined && position !== index)
        fault(context, [index, "position"], `Must be ${index}: positions run from 0 without a gap.`);
    });
  });

const blindStructureBody = z.object({
  ...blindStructureSchema.shape,
  levels: levelsSchema.and(positionsSchema),
});

const buyinConfigBody = buyinConfigSchema
  .safeExtend({
    rakeTotal: amountSchema.optional().describe("If given, a check on the sum of the buy-in's rake."),
  })
  .superRefine(({ rakeTotal, buyIn }, context) => {
    const sum = sumOf(buyIn.rake, (split) => split.amount);
    if (rakeTotal !== undefined && rakeTotal !== sum)
      fault(context, ["rakeTotal"], `The rake adds up to ${sum}.`);
  });

const record = { id: z.string(), isBuiltin: z.boolean(), createdAt: instantSchema, updatedAt: instantSchema };

const chipSet = z.object({ ...record, ...chipSetSchema.shape }).meta({ id: "ChipSet" });
const blindStructure = z
  .object({
    ...record,
    ...blindStructureSchema.shape,
    levels: z.array(z.object({ position: z.int(), ...levelSchema.shape })),
  })
  .meta({ id: "BlindStructure" });
const payoutStructure = z
  .object({ ...record, ...payoutStructureSchema.shape })
  .meta({ id: "PayoutStructure" });
const buyinConfig = z.object({ ...record, ...buyinConfigSchema.shape }).meta({ id: "BuyinConfig" });

const pointsFormula = z.object({ ...record, ...pointsFormulaSchema.shape }).meta({ id: "PointsFormula" });

const summary = z
  .object({ id: z.string(), name: z.string(), isBuiltin: z.boolean() })
  .meta({ id: "BlockSummary" });
const templateShape = {
  ...record,
  ...templateSchema.shape,
  buyInAmount: amountSchema,
  startingChips: z.int(),
};
const template = z
  .object({
    ...templateShape,
    chipSet: summary,
    blindStructure: summary,
    payoutStructure: summary,
    buyinConfig: summary,
  })
  .meta({ id: "TournamentTemplate" });
const expandedTemplate = z.object({
  ...templateShape,
  chipSet,
  blindStructure,
  payoutStructure,
  buyinConfig,
  settings: settingsSchema,
});

export type ChipSetView = Wire<typeof chipSet>;
export type BlindStructureView = Wire<typeof blindStructure>;
export type PayoutStructureView = Wire<typeof payoutStructure>;
export type BuyinConfigView = Wire<typeof buyinConfig>;
export type PointsFormulaView = Wire<typeof pointsFormula>;
export type TemplateView = Wire<typeof template>;
export type ExpandedTemplateView = Wire<typeof expandedTemplate>;

export interface LibraryViews {
  chipSet: ChipSetView;
  blindStructure: BlindStructureView;
  payoutStructure: PayoutStructureView;
  buyinConfig: BuyinConfigView;
  pointsFormula: PointsFormulaView;
  template: TemplateView;
}

const copyBody = z.object({
  name: nameSchema.optional().describe('By default, the name with "copy" after it.'),
});

interface Declared<Reply> {
  role: "floor" | "admin";
  summary: string;
  reply: Reply;
}

type LibraryRoutes<Path extends string, Body, View extends z.ZodType> = Record<
  `GET /${Path}`,
  Declared<ReturnType<typeof pageOf<View>>> & { query: typeof pageQuery }
> &
  Record<`GET /${Path}/{id}`, Declared<View>> &
  Record<`POST /${Path}` | `PUT /${Path}/{id}`, Declared<View> & { body: Body }> &
  Record<`DELETE /${Path}/{id}`, Declared<typeof noFields>> &
  Record<`POST /${Path}/{id}/duplicate`, Declared<View> & { body: typeof copyBody }>;

/** The six routes that every kind has. */
function libraryRoutes<Path extends string, Body extends z.ZodType, View extends z.ZodType>(
  { path, noun }: { path: Path; noun: string },
  body: Body,
  reply: View,
): LibraryRoutes<Path, Body, View> {
  const routes: Record<string, RouteSpec> = {
    [`GET /${path}`]: {
      role: "floor",
      summary: `List ${noun}s, built-in ones first`,
      query: pageQuery,
      reply: pageOf(reply),
    },
    [`GET /${path}/{id}`]: { role: "floor", summary: `Read a ${noun}`, reply },
    [`POST /${path}`]: { role: "admin", summary: `Add a ${noun}`, body, reply, status: 201 },
    [`PUT /${path}/{id}`]: {
      role: "admin",
      summary: `Replace a ${noun}; existing tournaments keep their copies`,
      body,
      reply,
    },
    [`DELETE /${path}/{id}`]: {
      role: "admin",
      summary: `Delete a ${noun} that is not in use`,
      reply: noFields,
    },
    [`POST /${path}/{id}/duplicate`]: {
      role: "admin",
      summary: `Copy a ${noun}`,
      body: copyBody,
      reply,
      status: 201,
    },
  };
  return routes as unknown as LibraryRoutes<Path, Body, View>;
}

export const templateRoutes = {
  ...libraryRoutes(libraryKinds.template, templateSchema, template),
  "GET /tournament-templates/{id}/expanded": {
    role: "floor",
    summary: "A template with its four blocks in full, and the settings that a tournament would copy",
    reply: expandedTemplate,
  },
  "POST /tournaments/{id}/save-as-template": {
    role: "admin",
    summary: "Make a template of a tournament's settings, with new blocks only for what has changed",
    body: z.object({ name: nameSchema }),
    reply: template,
    status: 201,
  },
  ...libraryRoutes(libraryKinds.chipSet, chipSetSchema, chipSet),
  ...libraryRoutes(libraryKinds.blindStructure, blindStructureBody, blindStructure),
  ...libraryRoutes(libraryKinds.payoutStructure, payoutStructureSchema, payoutStructure),
  ...libraryRoutes(libraryKinds.buyinConfig, buyinConfigBody, buyinConfig),
  ...libraryRoutes(libraryKinds.pointsFormula, pointsFormulaSchema, pointsFormula),
} satisfies RouteSpecs;
