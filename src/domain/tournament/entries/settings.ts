import * as z from "zod";
import { cutoffShape } from "../../structures/cutoff.ts";
import { priceSchema } from "../../structures/price.ts";
import { fault } from "../../validation.ts";
import { bountySchema } from "../bounties/settings.ts";
import { poolSchema } from "../pool/settings.ts";
import { checkTopUps, topUpShape } from "../sales/settings.ts";

export const MAX_ENTRIES = 20_000;

export const fieldSizeShape = {
  minPlayers: z.int().min(2).max(MAX_ENTRIES).default(2),
  maxPlayers: z.int().min(2).max(MAX_ENTRIES).nullable().default(null),
  isCountsOnly: z
    .boolean()
    .default(false)
    .describe("Players are counted: nobody is named or told where to sit."),
};

export function checkFieldSize(
  { minPlayers, maxPlayers }: z.output<z.ZodObject<typeof fieldSizeShape>>,
  context: z.RefinementCtx,
): void {
  if (maxPlayers !== null && maxPlayers < minPlayers)
    fault(context, ["maxPlayers"], "Cannot be less than the fewest players.");
}

/** What the desk sells, at what price and until when: a buy-in config. */
export const salesShape = {
  buyIn: priceSchema,
  lateRegistration: z.strictObject(cutoffShape).prefault({}),
  reentry: z
    .strictObject({
      max: z.int().min(0).max(1000).nullable().default(0).describe("Per player: 0 none, null unlimited."),
    })
    .prefault({}),
  ...topUpShape,
  bounty: bountySchema.prefault({}),
  pool: poolSchema.prefault({}),
};

export type SalesSettings = z.output<z.ZodObject<typeof salesShape>>;

export function checkSales(sales: SalesSettings, context: z.RefinementCtx): void {
  checkTopUps(sales, context);
  if (sales.buyIn.chips === 0) fault(context, ["buyIn", "chips"], "Players need chips to start with.");
}
