import * as z from "zod";
import {
  actionSchema,
  amountSchema,
  idSchema,
  instantSchema,
  noFields,
  pageOf,
  pageQuery,
} from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { bustsSchema } from "./entries.ts";
import { amendSaleShape, refundShape } from "./sales.ts";
import { reasonSchema } from "./terms.ts";
import { tournamentSchema } from "./tournaments.ts";

const activitySchema = z
  .object({
    position: z.int(),
    actionId: z.string(),
    type: z.string(),
    at: instantSchema,
    operatorName: z.string().nullable().describe("Null when the clock did it."),
    summary: z.string(),
    reason: z.string().nullable(),
    canUndo: z.boolean(),
    isUndone: z.boolean(),
    isAmended: z
      .boolean()
      .describe("A later correction has changed it, so the summary is how it first stood."),
  })
  .meta({ id: "Activity" });

const positionSchema = z.object({
  isEntered: z.boolean(),
  place: z.int().nullable(),
  prize: amountSchema,
  bounty: amountSchema,
  bountyWon: amountSchema,
  tab: amountSchema.describe("Above zero the house owes the player; below zero the player owes the house."),
});

const previewSchema = z
  .object({
    steps: z.array(z.string()).describe("What will happen, in sentences."),
    prizePool: z.object({ before: amountSchema, after: amountSchema }),
    rake: z.object({ before: amountSchema, after: amountSchema }).describe("Of all categories."),
    changes: z.array(
      z.object({ playerId: z.string(), name: z.string(), before: positionSchema, after: positionSchema }),
    ),
    moreChanges: z.int().describe("How many further players change, beyond the first 200."),
  })
  .meta({ id: "CorrectionPreview" });

const amendHandShape = {
  busts: bustsSchema,
  before: idSchema.nullable().optional().describe("Moves it before another hand, or with null to the end."),
};

export type CorrectionPreview = Wire<typeof previewSchema>;

export const correctionRoutes = {
  "GET /tournaments/{id}/activity": {
    role: "viewer",
    summary: "What has happened, newest first",
    query: pageQuery,
    reply: pageOf(activitySchema),
  },
  "GET /tournaments/{id}/actions/{actionId}/undo-preview": {
    role: "cashier",
    summary: "What undoing an action would change",
    reply: previewSchema,
  },
  "POST /tournaments/{id}/actions/{actionId}/undo": {
    role: "cashier",
    summary: "Undo an action; a cashier, only their own",
    body: noFields,
    reply: actionSchema,
  },
  "PUT /tournaments/{id}/busts/{actionId}": {
    role: "floor",
    summary: "Put right who went out on a past hand, who knocked them out, or when",
    body: z.object({ ...amendHandShape, reason: reasonSchema }),
    reply: actionSchema,
  },
  "POST /tournaments/{id}/corrections/preview": {
    role: "floor",
    summary: "What an amendment, a refund or a missed bust would change; it changes nothing",
    body: z.discriminatedUnion("type", [
      z.object({ type: z.literal("amendHand"), actionId: idSchema, ...amendHandShape }),
      z.object({ type: z.literal("bust"), busts: bustsSchema, before: idSchema.optional() }),
      z.object({ type: z.literal("amendSale"), saleId: idSchema, ...amendSaleShape }),
      z.object({ type: z.literal("refund"), saleId: idSchema, ...refundShape }),
    ]),
    reply: previewSchema,
  },
  "POST /tournaments/{id}/reopen": {
    role: "admin",
    summary: "Reopen a completed tournament for corrections",
    body: z.object({ reason: reasonSchema.optional() }),
    reply: tournamentSchema,
  },
  "POST /tournaments/{id}/finish": {
    role: "floor",
    summary: "Complete a reopened tournament again",
    body: noFields,
    reply: tournamentSchema,
  },
} satisfies RouteSpecs;
