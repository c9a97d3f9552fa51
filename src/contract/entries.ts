import * as z from "zod";
import { chipsSchema } from "#domain/money/money.ts";
import { BONUS_KINDS } from "#domain/tournament/chips/state.ts";
import { REMOVALS } from "#domain/tournament/floor/state.ts";
import { ENTRY_STATUSES } from "#domain/tournament/state.ts";
import { actionSchema, amountSchema, idSchema, instantSchema, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { seatSchema } from "./seating.ts";
import { tenderSchema, termsShape } from "./terms.ts";

export const entrySchema = z
  .object({
    id: z.string(),
    number: z.int(),
    playerId: z.string(),
    name: z.string(),
    status: z
      .enum(ENTRY_STATUSES)
      .describe(
        "`unseated` is in, and waits for a draw. `merged` is a bag that another of the player's entries stands for.",
      ),
    isPlacing: z.boolean().describe("Of a player's entries, the one that places them."),
    seat: seatSchema.nullable(),
    tableName: z.string().nullable(),
    alternateNumber: z
      .int()
      .nullable()
      .describe("What the room will hear called, while they wait for a seat."),
    isLocked: z.boolean().describe("Balancing and redraws leave them where they sit."),
    count: z
      .object({ stack: z.int(), at: instantSchema })
      .nullable()
      .describe("Their latest chip count, or their stack forward."),
    isServingPenalty: z.boolean(),
    absentSince: instantSchema.nullable().describe("When the floor reported their stack unclaimed."),
    removal: z
      .enum(REMOVALS)
      .nullable()
      .describe("Why they are out, where their stack was taken out of play."),
    bounty: amountSchema,
    bountyWon: amountSchema,
    prize: amountSchema,
    rebuys: z.int(),
    addOns: z.int(),
    tab: amountSchema.describe("Above zero the house owes; below zero the player does."),
  })
  .meta({ id: "Entry" });

export const stackShape = {
  chips: z.int().describe("The stack to hand over, bonuses included."),
  bonuses: z.array(z.object({ kind: z.enum(BONUS_KINDS), chips: z.int() })),
};

/** The reply to any sale. */
export const soldSchema = entrySchema
  .extend({
    ...actionSchema.shape,
    ...stackShape,
    amount: amountSchema.describe("Less any ticket."),
    ticketValue: amountSchema.describe("The part of the price that a ticket paid."),
    tender: tenderSchema,
    receiptNumber: z.string(),
  })
  .meta({ id: "Sold" });

const bustShape = {
  entryId: idSchema,
  by: z.array(idSchema).max(9).optional().describe("Odd cents of a shared bounty go to the earliest listed."),
  stack: chipsSchema
    .optional()
    .describe("At the start of the hand: at one table the larger stack places higher."),
};

const MAX_BUSTS = 50;

export const bustsSchema = z.array(z.object(bustShape)).min(1).max(MAX_BUSTS);

export type EntryView = Wire<typeof entrySchema>;

export const entryRoutes = {
  "GET /tournaments/{id}/entries": {
    role: "viewer",
    summary: "Every entry that stands, in order of entering",
    query: pageQuery,
    reply: pageOf(entrySchema),
  },
  "POST /tournaments/{id}/entries": {
    role: "cashier",
    summary: "Buy a player in, or re-enter one who busted",
    body: z.object({
      playerId: idSchema,
      profile: z.string().max(40).optional().describe("The name of another price."),
      ticketId: idSchema.optional().describe("Won in a satellite. The tender pays what it does not cover."),
      ...termsShape,
    }),
    reply: soldSchema,
    status: 201,
  },
  "PUT /tournaments/{id}/entries/{entryId}/lock": {
    role: "floor",
    summary: "Lock a player to their seat, or free them",
    body: z.object({ isLocked: z.boolean() }),
    reply: entrySchema,
  },
  "POST /tournaments/{id}/busts": {
    role: "floor",
    summary: "Record everyone who went out on one hand",
    body: z.object({
      busts: z
        .array(
          z.object({
            ...bustShape,
            rebuy: z.object(termsShape).optional().describe("They rebuy at once and keep their seat."),
          }),
        )
        .min(1)
        .max(MAX_BUSTS),
      before: idSchema
        .optional()
        .describe("For someone who left unnoticed: the action of the first hand played without them."),
    }),
    reply: actionSchema.extend({
      places: z
        .array(z.object({ entryId: z.string(), place: z.int(), prize: amountSchema }))
        .describe("Provisional while entries are open."),
    }),
    status: 201,
  },
} satisfies RouteSpecs;
