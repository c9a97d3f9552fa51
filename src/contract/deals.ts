import * as z from "zod";
import { MAX_ICM_PLAYERS } from "#domain/icm/equity.ts";
import { chipsSchema, moneySchema } from "#domain/money/money.ts";
import { DEAL_METHODS } from "#domain/tournament/deals/state.ts";
import { actionSchema, amountSchema, idSchema } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { roundingUnitSchema } from "./tools.ts";

const basisSchema = z
  .string()
  .max(200)
  .describe("Names the field and prizes that a quote was made on. Any bust voids it.");
const playForSchema = z
  .array(moneySchema)
  .max(10)
  .optional()
  .describe("Held back for first place, second place and so on.");
const stackSchema = z.object({ entryId: idSchema, stack: chipsSchema });
const amountsSchema = z.array(amountSchema);

const dealSchema = z
  .object({
    actionId: z.string(),
    method: z.enum(DEAL_METHODS),
    shares: z.array(
      z.object({ entryId: z.string(), name: z.string(), stack: z.int(), amount: amountSchema }),
    ),
    playFor: amountsSchema,
    isPartial: z.boolean(),
    finishingOrder: z.array(z.string()).nullable(),
  })
  .meta({ id: "Deal" });

const quoteSchema = z
  .object({
    basis: basisSchema,
    prizes: amountsSchema,
    gap: z.int().describe("Chips in play less the stacks given."),
    shared: amountSchema,
    icm: amountsSchema.describe("Like the other methods, in the order of the stacks given."),
    exactIcm: amountsSchema.describe("To the smallest unit of the currency, whatever the rounding."),
    chipChop: amountsSchema,
    cappedChipChop: amountsSchema
      .nullable()
      .describe("Set when the plain chip chop pays someone more than first prize."),
    even: amountsSchema,
    isLadderUpsideDown: z
      .boolean()
      .describe("So much is held back that a better place would pay less than a worse one."),
  })
  .meta({ id: "DealQuote" });

export type DealView = Wire<typeof dealSchema>;
export type DealQuote = Wire<typeof quoteSchema>;

export const dealRoutes = {
  "GET /tournaments/{id}/deal": {
    role: "viewer",
    summary: "The deal that stands, if any",
    reply: z.object({ deal: dealSchema.nullable() }),
  },
  "POST /tournaments/{id}/deal/quote": {
    role: "viewer",
    summary: "ICM, chip chop and even shares side by side; it changes nothing",
    body: z.object({
      stacks: z.array(stackSchema).min(2).max(MAX_ICM_PLAYERS).describe("Of everyone who is left."),
      playFor: playForSchema,
      roundingUnit: roundingUnitSchema.optional().describe("By default, the payouts' own."),
    }),
    reply: quoteSchema,
  },
  "POST /tournaments/{id}/deal": {
    role: "floor",
    summary: "Record a deal. If some stay out of it, those in it pool what they win in the proportions given",
    body: z.object({
      basis: basisSchema,
      method: z.enum(DEAL_METHODS),
      shares: z
        .array(stackSchema.extend({ amount: moneySchema }))
        .min(2)
        .max(MAX_ICM_PLAYERS),
      playFor: playForSchema,
      endsPlay: z.boolean().optional(),
      finishingOrder: z
        .array(idSchema)
        .max(MAX_ICM_PLAYERS)
        .optional()
        .describe("With `endsPlay`; by default, by stack."),
      acceptsGap: z.boolean().optional().describe("Go ahead although the stacks miss the chips in play."),
    }),
    reply: actionSchema,
    status: 201,
  },
} satisfies RouteSpecs;
