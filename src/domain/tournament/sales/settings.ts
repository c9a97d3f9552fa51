import * as z from "zod";
import { NO_CHIPS, NO_MONEY, chipsSchema, moneySchema } from "../../money/money.ts";
import { cutoffShape } from "../../structures/cutoff.ts";
import { MAX_LEVELS } from "../../structures/levels.ts";
import { asKept, checkPrice, priceShape } from "../../structures/price.ts";
import { fault, line } from "../../validation.ts";

const limit = z.int().min(0).max(1000).nullable().default(0).describe("Per entry: 0 none, null unlimited.");

/** Off until it has a limit, so it needs no price until then. */
const optionalPriceShape = {
  ...priceShape,
  amount: moneySchema.default(NO_MONEY),
  chips: chipsSchema.default(NO_CHIPS),
};

export const topUpShape = {
  profiles: z
    .array(
      z
        .strictObject({ name: line(40).min(1), ...priceShape })
        .superRefine(checkPrice)
        .overwrite(asKept),
    )
    .max(10)
    .default([])
    .describe("Other prices for the buy-in, such as early bird, member or freeroll."),
  rebuy: z
    .strictObject({
      max: limit,
      ...optionalPriceShape,
      maxStack: chipsSchema
        .nullable()
        .default(null)
        .describe("Only with this many chips or fewer; 0 means only on busting."),
      ...cutoffShape,
    })
    .superRefine(checkPrice)
    .overwrite(asKept)
    .prefault({})
    .describe("With no cut-off of their own, rebuys end with late registration."),
  addOn: z
    .strictObject({
      max: limit,
      ...optionalPriceShape,
      afterLevel: z
        .int()
        .min(1)
        .max(MAX_LEVELS)
        .nullable()
        .default(null)
        .describe("Opens as this level ends; null, from the start."),
      ...cutoffShape,
    })
    .superRefine(checkPrice)
    .overwrite(asKept)
    .prefault({})
    .describe(
      "With no cut-off of their own, add-ons end with the break after `afterLevel`, or else with late registration.",
    ),
};

export function checkTopUps(
  { profiles, rebuy, addOn }: z.output<z.ZodObject<typeof topUpShape>>,
  context: z.RefinementCtx,
): void {
  profiles.forEach((profile, index) => {
    if (profile.chips === 0)
      fault(context, ["profiles", index, "chips"], "Players need chips to start with.");
    if (profiles.findIndex(({ name }) => name === profile.name) < index)
      fault(context, ["profiles", index, "name"], "Another price has this name.");
  });
  for (const [key, offer] of [
    ["rebuy", rebuy],
    ["addOn", addOn],
  ] as const) {
    if (offer.max !== 0 && offer.chips === 0) fault(context, [key, "chips"], "Must be above zero.");
  }
  if (addOn.bounty > 0) fault(context, ["addOn", "bounty"], "An add-on buys no bounty.");
  if (addOn.afterLevel !== null && addOn.untilLevel !== null && addOn.untilLevel < addOn.afterLevel) {
    fault(context, ["addOn", "untilLevel"], "Add-ons would close before they open.");
  }
}
