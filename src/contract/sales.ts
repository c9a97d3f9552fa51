import * as z from "zod";
import { chipsSchema, moneySchema } from "#domain/money/money.ts";
import { priceSchema } from "#domain/structures/price.ts";
import { actionSchema, amountSchema, idSchema, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { soldSchema } from "./entries.ts";
import { reasonSchema, tenderSchema, termsShape } from "./terms.ts";

const saleKindSchema = z.enum(["buyIn", "reentry", "rebuy", "addOn"]);

const saleSchema = z
  .object({
    id: z.string(),
    actionId: z.string(),
    entryId: z.string(),
    playerId: z.string(),
    name: z.string(),
    kind: saleKindSchema,
    price: priceSchema,
    ticketValue: amountSchema.describe("The part of the price that a ticket paid."),
    tender: tenderSchema,
    isOverride: z.boolean(),
    isRefunded: z.boolean(),
    amendedBy: z.string().nullable().describe("The action that last amended it, and issued its receipt."),
    canUndo: z.boolean().describe("By whoever asks: a cashier undoes only their own."),
  })
  .meta({ id: "Sale" });

const tabSchema = z
  .object({
    playerId: z.string(),
    name: z.string(),
    place: z.int().nullable(),
    prize: amountSchema,
    bountyWon: amountSchema,
    sidePrizes: amountSchema,
    paidOut: amountSchema,
    ticketValue: amountSchema.describe("The part of their prize that was paid with a ticket."),
    tab: amountSchema.describe("Above zero the house owes the player; below zero the player owes the house."),
  })
  .meta({ id: "Tab" });

export const refundShape = { tender: tenderSchema.optional().describe("By default, as it was paid.") };
export const amendSaleShape = { price: priceSchema.optional(), tender: tenderSchema.optional() };

const receiptsSchema = actionSchema.extend({ receiptNumbers: z.array(z.string()) });

export type SaleView = Wire<typeof saleSchema>;
export type TabView = Wire<typeof tabSchema>;

export const saleRoutes = {
  "POST /tournaments/{id}/rebuys": {
    role: "cashier",
    summary: "Top up a stack, or take back a bust; the player keeps their entry",
    body: z.object({
      entryId: idSchema,
      stack: chipsSchema.optional().describe("Where rebuys depend on the stack."),
      ...termsShape,
    }),
    reply: soldSchema,
    status: 201,
  },
  "POST /tournaments/{id}/add-ons": {
    role: "cashier",
    summary: "Sell an add-on",
    body: z.object({ entryId: idSchema, ...termsShape }),
    reply: soldSchema,
    status: 201,
  },
  "GET /tournaments/{id}/sales": {
    role: "viewer",
    summary: "The sales that stand, oldest first, then those refunded",
    query: pageQuery.extend({ playerId: idSchema.optional(), kind: saleKindSchema.optional() }),
    reply: pageOf(saleSchema),
  },
  "POST /tournaments/{id}/sales/{saleId}/refund": {
    role: "floor",
    summary: "Give a sale back; refunding an entry withdraws it, with its rebuys and add-ons",
    body: z.object({ ...refundShape, reason: reasonSchema.optional() }),
    reply: receiptsSchema,
  },
  "PATCH /tournaments/{id}/sales/{saleId}": {
    role: "floor",
    summary: "Reverse a sale and replace it with another price or tender",
    body: z.object({ ...amendSaleShape, reason: reasonSchema }),
    reply: receiptsSchema,
  },
  "GET /tournaments/{id}/tabs": {
    role: "viewer",
    summary: "Everyone who has won something, is owed or owes, best place first",
    query: pageQuery,
    reply: pageOf(tabSchema),
  },
  "POST /tournaments/{id}/payments": {
    role: "cashier",
    summary: "Pay out winnings or collect a debt, also after the finish",
    body: z.object({
      playerId: idSchema,
      direction: z.enum(["payOut", "collect"]),
      amount: moneySchema
        .refine((amount) => amount > 0, "Must be above zero.")
        .describe("At most what is owed."),
      tender: z.enum(["cash", "card"]).optional(),
    }),
    reply: actionSchema.extend({ receiptNumber: z.string() }),
    status: 201,
  },
} satisfies RouteSpecs;
