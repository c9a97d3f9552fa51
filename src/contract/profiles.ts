import * as z from "zod";
import {
  amountSchema,
  currencySchema,
  idSchema,
  instantSchema,
  noFields,
  pageOf,
  pageQuery,
} from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

export const MAX_TREND_POINTS = 100;

const moneyShape = {
  spent: amountSchema.describe("Buy-ins, re-entries, rebuys and add-ons, with their fees."),
  won: amountSchema.describe("Prizes, bounties and side prizes, paid out or not."),
  net: amountSchema,
};

/** What one player bought and won in one tournament, over all their entries. */
export const takeShape = {
  place: z.int().nullable(),
  entries: z.int(),
  rebuys: z.int(),
  addOns: z.int(),
  knockouts: z.number(),
  prize: amountSchema,
  bountyWon: amountSchema,
  sidePrizes: amountSchema,
  points: z.number(),
  ...moneyShape,
};

export const playedSchema = z
  .object({
    tournamentId: z.string(),
    name: z.string(),
    at: instantSchema.describe("When it started."),
    currency: currencySchema,
    fieldSize: z.int().describe("Players, not entries."),
    isFinalTable: z.boolean(),
    ...takeShape,
  })
  .meta({ id: "PlayedTournament" });

const bankrollSchema = z.object({
  currency: currencySchema,
  played: z.int(),
  ...moneyShape,
  roi: z.number().nullable().describe("Net over spent: 0.5 is 50 %. Null when nothing was spent."),
  trend: z
    .array(z.object({ at: instantSchema, net: amountSchema }))
    .describe(`The running net after each of the last ${MAX_TREND_POINTS} tournaments, oldest first.`),
});

export const statisticsSchema = z
  .object({
    played: z.int(),
    wins: z.int(),
    cashes: z.int().describe("Tournaments with a prize; bounties alone are no cash."),
    finalTables: z.int(),
    inTheMoneyRate: z.number().nullable().describe("From 0 to 1."),
    bestPlace: z.int().nullable(),
    averagePlace: z.number().nullable(),
    knockouts: z.number(),
    money: z.array(bankrollSchema).describe("One for each currency, the latest played first."),
  })
  .meta({ id: "PlayerStatistics" });

const cardSchema = z
  .object({ code: z.string().describe("The card's QR code holds the venue's address and `/card/CODE`.") })
  .meta({ id: "PlayerCard" });

const photoSchema = z.object({ photoId: z.string().nullable() });

export type PlayedView = Wire<typeof playedSchema>;
export type BankrollView = Wire<typeof bankrollSchema>;
export type StatisticsView = Wire<typeof statisticsSchema>;

export const profileRoutes = {
  "GET /players/{id}/history": {
    role: "viewer",
    summary: "A player's finished tournaments, newest first",
    query: pageQuery,
    reply: pageOf(playedSchema),
  },
  "GET /players/{id}/statistics": {
    role: "viewer",
    summary: "A player's record over their finished tournaments",
    reply: statisticsSchema,
  },
  "PUT /players/{id}/photo": {
    role: "cashier",
    summary: "Make a private upload the player's photo, and delete the one before",
    body: z.object({ mediaId: idSchema }),
    reply: photoSchema,
  },
  "DELETE /players/{id}/photo": { role: "cashier", summary: "Delete a player's photo", reply: photoSchema },
  "GET /players/{id}/card": { role: "cashier", summary: "The code on a player's card", reply: cardSchema },
  "POST /players/{id}/card/replace": {
    role: "cashier",
    summary: "Replace a lost card; every earlier one stops working",
    body: noFields,
    reply: cardSchema,
  },
} satisfies RouteSpecs;
