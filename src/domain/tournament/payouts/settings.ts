import * as z from "zod";
import { moneySchema } from "../../money/money.ts";
import { generatorShape } from "../../payouts/generate.ts";
import { basisPointsSchema, bracketsSchema, MAX_PAID_PLACES } from "../../structures/payout-brackets.ts";
import { fault, nameSchema } from "../../validation.ts";

const aboveZero = moneySchema.refine((amount) => amount > 0, "Must be above zero.");

const amountsSchema = z
  .array(aboveZero)
  .min(1)
  .max(MAX_PAID_PLACES)
  .superRefine((amounts, context) => {
    amounts.forEach((amount, index) => {
      if (amount > (amounts[index - 1] ?? amount))
        fault(context, [index], "Cannot be more than the place above.");
    });
  });

/** How a pool is shared out: a payout structure. */
export const payoutRulesShape = {
  brackets: bracketsSchema.default([]),
  basisPoints: basisPointsSchema
    .nullable()
    .default(null)
    .describe("One list of shares for any field; it replaces the brackets."),
  percentOfField: z
    .strictObject(generatorShape)
    .nullable()
    .default(null)
    .describe("A ladder generated for any field; it replaces the brackets."),
  amounts: amountsSchema
    .nullable()
    .default(null)
    .describe(
      "Fixed prizes; they replace the brackets. A smaller pool scales them down, and a surplus goes by `remainder`.",
    ),
  bubblePrize: z
    .strictObject({ amount: aboveZero, paidBy: z.enum(["pool", "first", "house"]).default("pool") })
    .nullable()
    .default(null)
    .describe("For the first place out of the money. It is never more than the place above."),
  extras: z
    .array(z.object({ place: z.int().min(1).max(MAX_PAID_PLACES), label: nameSchema }))
    .max(50)
    .default([])
    .describe("Prizes that are not cash, such as a trophy or a seat."),
  countEntries: z.boolean().default(false).describe("Size the field by all entries, not by unique players."),
  remainder: z.enum(["first", "spread"]).default("first").describe("Who gets what rounding leaves over."),
};

export type PayoutRules = z.output<z.ZodObject<typeof payoutRulesShape>>;

/** In order of precedence. Brackets apply when none of these is set. */
const METHODS = ["basisPoints", "amounts", "percentOfField"] as const;

export function checkPayoutRules(rules: PayoutRules, context: z.RefinementCtx): void {
  if (!METHODS.some((method) => rules[method]) && rules.brackets.length === 0)
    fault(context, ["brackets"], "Needs at least one bracket.");
}

export const payoutsSchema = z
  .strictObject({
    ...payoutRulesShape,
    roundingUnit: aboveZero,
  })
  .superRefine(checkPayoutRules);

/** A patch that sets one way of sharing the pool turns off those it does not mention. */
export function withOneMethod<Patch extends Partial<Record<(typeof METHODS)[number] | "brackets", unknown>>>(
  patch: Patch | undefined,
): Patch | undefined {
  if (!patch || !["brackets" as const, ...METHODS].some((method) => Boolean(patch[method]))) return patch;
  return { ...Object.fromEntries(METHODS.map((method) => [method, null])), ...patch };
}
