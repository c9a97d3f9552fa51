import * as z from "zod";
import { moneySchema, NO_MONEY, WHOLE_BASIS_POINTS } from "../../money/money.ts";
import { rakeSchema } from "../../structures/price.ts";
import { fault, nameSchema } from "../../validation.ts";

const sidePrizeSchema = z.object({
  name: nameSchema,
  amount: moneySchema.default(NO_MONEY).describe("Zero for a prize that is not cash."),
  paidBy: z.enum(["pool", "house"]).default("pool"),
});

export const poolSchema = z.strictObject({
  guarantee: moneySchema
    .default(NO_MONEY)
    .describe("The house makes the prize pool up to this. Bounties and side prizes do not count towards it."),
  houseContribution: moneySchema.default(NO_MONEY).describe("Added by the house, whatever the field."),
  fixedRake: rakeSchema.default([]).describe("Taken from the pool once, whatever the field."),
  withheldBasisPoints: z
    .int()
    .min(0)
    .max(WHOLE_BASIS_POINTS)
    .default(0)
    .describe("Of the pool after fixed rake, kept for the season's prizes."),
  sidePrizes: z
    .array(sidePrizeSchema)
    .max(20)
    .superRefine((prizes, context) => {
      prizes.forEach(({ name }, index) => {
        if (prizes.findIndex((other) => other.name === name) < index)
          fault(context, [index, "name"], "Another side prize has this name.");
      });
    })
    .default([]),
});
