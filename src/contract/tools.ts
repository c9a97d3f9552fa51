import * as z from "zod";
import { FORMULA_LIMITS } from "#domain/formula/limits.ts";
import { formulaTextSchema } from "#domain/formula/schema.ts";
import { MAX_ICM_PLAYERS } from "#domain/icm/equity.ts";
import { chipsSchema, MAX_TOTAL, money, moneySchema } from "#domain/money/money.ts";
import { generatorShape } from "#domain/payouts/generate.ts";
import { fault } from "#domain/validation.ts";
import { amountSchema } from "./common.ts";
import type { RouteSpecs } from "./declare.ts";

export const roundingUnitSchema = moneySchema.refine((unit) => unit > 0, "Must be above zero.");

export const toolRoutes = {
  "POST /tools/icm": {
    role: "viewer",
    summary: "Each stack's share of the prizes by the Independent Chip Model, exact for any field",
    body: z
      .object({
        stacks: z.array(chipsSchema).min(1).max(MAX_ICM_PLAYERS),
        prizes: z.array(moneySchema).min(1).max(MAX_ICM_PLAYERS).describe("Best first."),
        roundingUnit: roundingUnitSchema.default(money(1)),
      })
      .superRefine(({ stacks, prizes }, context) => {
        if (prizes.length > stacks.length)
          fault(context, ["prizes"], "Cannot be more than there are stacks.");
        if (prizes.reduce<number>((sum, prize) => sum + prize, 0) > MAX_TOTAL)
          fault(context, ["prizes"], "Add up to more than Felt can count exactly.");
        if (stacks.every((stack) => stack === 0)) fault(context, ["stacks"], "Somebody needs chips.");
      }),
    reply: z.object({ amounts: z.array(amountSchema) }),
  },
  "POST /tools/payouts": {
    role: "viewer",
    summary: "Generate round prizes for any field",
    body: z.object({
      entries: z.int().min(1).max(1_000_000),
      pool: moneySchema.refine((pool) => pool > 0, "Must be above zero."),
      roundingUnit: roundingUnitSchema.default(money(1)),
      ...generatorShape,
      paidPercent: generatorShape.paidPercent.default(15),
      places: z.int().min(1).optional().describe("In place of `paidPercent`."),
      firstPrize: moneySchema.optional(),
    }),
    reply: z.object({ payouts: z.array(z.object({ place: z.int(), amount: amountSchema })) }),
  },
  "POST /tools/formula": {
    role: "viewer",
    summary: "Work out a formula. Each variable also answers to its aliases, whatever their case",
    body: z.object({
      formula: formulaTextSchema,
      variables: z
        .record(
          z.string().max(100),
          z.union([
            z.number(),
            z.boolean(),
            z.string().max(200),
            z.array(z.number()).max(FORMULA_LIMITS.listItems),
          ]),
        )
        .refine((variables) => Object.keys(variables).length <= 500, "Can have at most 500 names.")
        .default({}),
    }),
    reply: z.object({ value: z.number() }),
  },
} satisfies RouteSpecs;
