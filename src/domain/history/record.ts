import * as z from "zod";
import { chipsSchema, MAX_AMOUNT, MAX_TOTAL, moneySchema } from "../money/money.ts";
import { rakeSchema } from "../structures/price.ts";
import { MAX_ENTRIES } from "../tournament/entries/settings.ts";
import { settingsSchema } from "../tournament/settings.ts";
import { line, nameSchema } from "../validation.ts";

// What happened on one night, whichever program ran it. Formulas read it, exports write it, and an import
// journals it. It holds no person's name.

const MAX_PURCHASES = 2000;

export const idSchema = z.string().min(1).max(100);
export const pointUnitsSchema = z.int().min(-MAX_TOTAL).max(MAX_TOTAL).describe("In ten-thousandths.");
const totalSchema = z.int().min(0).max(MAX_TOTAL).brand<"Money">();
const instantSchema = z.iso.datetime().nullable();
const momentShape = {
  at: instantSchema,
  level: z.int().min(0).nullable().describe("From 1, not counting breaks."),
};

const priceShape = {
  amount: moneySchema.describe("All that was paid, rake and bounty included."),
  rake: rakeSchema,
  bounty: moneySchema,
  chips: chipsSchema,
  points: pointUnitsSchema,
};

const purchaseSchema = z.object({
  kind: z.enum(["buyIn", "reentry", "rebuy", "addOn"]),
  ...momentShape,
  ...priceShape,
});

const bustSchema = z.object({
  ...momentShape,
  by: z.array(idSchema).max(20).describe("Players."),
  seat: z.object({ tableName: line(80), number: z.int().min(1) }).nullable(),
});

const playerSchema = z.object({
  playerId: idSchema,
  place: z.int().min(1).nullable().describe("Null for someone still in, or who never bought in."),
  purchases: z.array(purchaseSchema).max(MAX_PURCHASES).describe("Oldest first."),
  busts: z
    .array(bustSchema)
    .max(MAX_PURCHASES)
    .describe("Oldest first, with those that they bought back from."),
  knockouts: z.number().min(-1e6).max(1e6).describe("With any adjustment. A shared one may count as a part."),
  prize: totalSchema,
  sidePrizes: totalSchema,
  bountyWon: totalSchema.describe("With `bountyKept`."),
  bountyKept: totalSchema.describe("Their own bounty, which came back to them."),
  bountiesWon: z.number().min(0).describe("How many of other players' bounties they took."),
  cashAdjustment: z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT),
  prizePoints: pointUnitsSchema,
  pointsAdjustment: pointUnitsSchema,
  playingSeconds: z.int().min(0),
  isFinalTable: z.boolean(),
  stack: chipsSchema.describe("The last count, or 0."),
});

export const nightRecordSchema = z
  .object({
    name: nameSchema,
    state: z.enum(["notStarted", "unfinished", "finished"]),
    currency: z.object({ code: z.string().regex(/^[A-Z]{3}$/), exponent: z.int().min(0).max(4) }),
    timeZone: line(80),
    startedAt: instantSchema,
    finishedAt: instantSchema,
    settings: settingsSchema,
    prices: z
      .array(z.object({ kind: z.enum(["buyIn", "rebuy", "addOn"]), name: line(80), ...priceShape }))
      .max(100)
      .describe("All that were on offer. The first of each kind is the usual one."),
    pool: z.object({
      prizePool: totalSchema.describe("What there was to win, which the prizes of an import may not match."),
      fixedRake: z.array(rakeSchema.element).max(20),
      houseContribution: totalSchema,
      overlay: totalSchema,
    }),
    payouts: z.array(z.object({ place: z.int().min(1), amount: totalSchema })).max(MAX_ENTRIES),
    otherPrizes: z
      .array(z.object({ name: line(200), amount: totalSchema, playerIds: z.array(idSchema).max(100) }))
      .max(1000)
      .describe("Those that no place decides, and those that are not cash."),
    hasDeal: z.boolean(),
    pointsPerKnockout: pointUnitsSchema,
    isBountyRestricted: z.boolean().describe("Only a player with a bounty could win one."),
    chipAdjustment: z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT),
    tablesLeft: z.int().min(0),
    clock: z.object({
      position: z.int().min(0).describe("In the schedule, from 0 and counting breaks."),
      remainingSeconds: z.int().min(0),
      elapsedSeconds: z.int().min(0),
    }),
    players: z.array(playerSchema).max(MAX_ENTRIES),
  })
  .meta({ id: "NightRecord" });

export type NightRecord = z.output<typeof nightRecordSchema>;
export type PlayerRecord = NightRecord["players"][number];
export type Purchase = PlayerRecord["purchases"][number];

/** An imported night may also list someone for the sake of an adjustment alone. */
export const hasPlayed = ({ purchases }: { purchases: readonly unknown[] }): boolean => purchases.length > 0;

export function lastPaidPlace({ payouts }: NightRecord): number {
  return payouts.reduce((last, { place }) => Math.max(last, place), 0);
}
