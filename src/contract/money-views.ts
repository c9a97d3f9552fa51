import * as z from "zod";
import { bountySchema } from "#domain/tournament/bounties/settings.ts";
import { amountSchema } from "./common.ts";
import type { Wire } from "./declare.ts";

const offerSchema = z.object({ isOffered: z.boolean(), isOpen: z.boolean(), sold: z.int() });

/** The money's part of the public view. */
export const publicMoneyShape = {
  rebuys: offerSchema,
  addOns: offerSchema,
  prizePool: amountSchema,
  guarantee: amountSchema,
  payouts: z.array(z.object({ place: z.int(), amount: amountSchema })),
  arePayoutsPublished: z.boolean().describe("Until then they are a draft."),
  extraPrizes: z.array(z.object({ place: z.int(), label: z.string() })).describe("Prizes that are not cash."),
  hasDeal: z.boolean(),
  bounty: z.object({
    kind: bountySchema.shape.kind.unwrap(),
    largest: amountSchema.describe("On any one head."),
    envelopesLeft: z.int().nullable().describe("Null until mystery bounties begin."),
    topEnvelopes: z.array(amountSchema).describe("The five largest still sealed."),
  }),
};

export const moneySumsShape = {
  sales: amountSchema,
  refunds: amountSchema,
  houseMoney: amountSchema,
  overlay: amountSchema,
  prizePool: amountSchema,
  sidePrizes: amountSchema,
  bounties: amountSchema,
  rake: z.array(z.object({ category: z.string(), amount: amountSchema })),
};

export const moneySummarySchema = z
  .object({
    ...moneySumsShape,
    salesByKind: z.array(
      z.object({
        kind: z.enum(["buyIn", "reentry", "rebuy", "addOn"]),
        count: z.int(),
        amount: amountSchema,
      }),
    ),
    owedToPlayers: amountSchema,
    owedByPlayers: amountSchema,
    envelopesDue: z.int().describe("Mystery bounties earned and not yet drawn."),
  })
  .describe(
    "Sales less refunds, plus house money and overlay, equal prize pool, side prizes, bounties and rake.",
  )
  .meta({ id: "MoneySummary" });

export type PublicMoney = Wire<z.ZodObject<typeof publicMoneyShape>>;
export type MoneySummary = Wire<typeof moneySummarySchema>;
