import * as z from "zod";
import { sumOf } from "../lists.ts";
import { chipsSchema, money, moneySchema, NO_MONEY, total, type Money } from "../money/money.ts";
import { fault, line } from "../validation.ts";

export const RAKE_CATEGORIES = ["house", "staff", "league", "season_reserve"];
export const MAX_RAKE_SPLITS = 10;

export const rakeSchema = z
  .array(
    z.object({
      category: line(40)
        .min(1)
        .describe(`${RAKE_CATEGORIES.join(", ")}, or your own`),
      amount: moneySchema,
    }),
  )
  .max(MAX_RAKE_SPLITS);

export const priceShape = {
  amount: moneySchema.describe("All that the player pays, rake and bounty included."),
  chips: chipsSchema,
  rake: rakeSchema.default([]),
  rakeTotal: moneySchema.optional().meta({
    writeOnly: true,
    description: "A check: if given, the splits must add up to it. It is not kept.",
  }),
  bounty: moneySchema.default(NO_MONEY),
  bountyChips: z
    .int()
    .min(0)
    .max(100)
    .optional()
    .describe("Tokens handed out with a bounty: one unless given. Absent where there is no bounty."),
  points: z
    .number()
    .min(-1_000_000)
    .max(1_000_000)
    .multipleOf(0.0001, "Can have at most 4 decimals.")
    .optional()
    .describe("League points for making this purchase."),
};

export type Price = z.output<z.ZodObject<typeof priceShape>>;

export function rakeOf(price: Pick<Price, "rake">): Money {
  return total(price.rake.map((split) => split.amount));
}

export function poolPartOf(price: Price): Money {
  return money(price.amount - rakeOf(price) - price.bounty);
}

export function checkPrice(price: Price, context: z.RefinementCtx): void {
  const rake = sumOf(price.rake, (split) => split.amount);
  if (rake + price.bounty > price.amount)
    fault(context, ["amount"], "Is less than its rake and bounty together.");
  if (price.rakeTotal !== undefined && price.rakeTotal !== rake)
    fault(context, ["rakeTotal"], `The splits add up to ${rake}, not ${price.rakeTotal}.`);
  if (price.bounty > 0 && price.bountyChips === 0)
    fault(context, ["bountyChips"], "A bounty needs at least one bounty chip.");
}

/** Keeps nothing that a later change to the rake or the bounty alone would contradict. */
export function asKept<Offer extends Price>({ rakeTotal: _, bountyChips = 1, ...offer }: Offer): Offer {
  return { ...offer, ...(offer.bounty > 0 && { bountyChips }) } as Offer;
}

/** The price alone, without the name, limits or cut-off that sit beside it in the settings. */
export function priceOf({ amount, chips, rake, bounty, bountyChips, points }: Price): Price {
  return asKept({ amount, chips, rake, bounty, bountyChips, ...(points ? { points } : {}) });
}

export const priceSchema = z.strictObject(priceShape).superRefine(checkPrice).overwrite(asKept);
