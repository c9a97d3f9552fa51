import * as z from "zod";
import { chipsSchema } from "#domain/money/money.ts";
import { BUBBLE_STAGES } from "#domain/tournament/floor/bubble.ts";
import { PENALTY_KINDS, REMOVALS } from "#domain/tournament/floor/state.ts";
import { actionSchema, idSchema, instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { reasonSchema } from "./terms.ts";

/** The floor's part of the public view. */
export const publicFloorShape = {
  bubble: z
    .object({ stage: z.enum(BUBBLE_STAGES), toGo: z.int().describe("Players still to go out unpaid.") })
    .nullable()
    .describe("Null until entries and rebuys have closed. `counting` waits for a head count."),
  handForHand: z.object({ hand: z.int() }).nullable(),
  alternatesCalled: z.array(z.int()).describe("Their numbers: the first five."),
  alternatesNext: z.array(z.int()).describe("The numbers of the first three who wait to be called."),
};

const gameShape = { tableId: z.string(), name: z.string(), players: z.int() };

/** And of the staff's. */
export const staffFloorShape = {
  handForHand: z
    .object({
      hand: z.int(),
      busts: z
        .array(
          z.object({
            actionId: z.string(),
            entryId: z.string(),
            tableId: z.string(),
            by: z.array(z.string()),
            stack: z.int().nullable(),
            didRebuy: z.boolean(),
          }),
        )
        .describe("Those out on this hand, at every table."),
      tables: z.array(z.object({ ...gameShape, isDone: z.boolean() })),
    })
    .nullable(),
  headCount: z
    .array(
      z.object({
        ...gameShape,
        heads: z.int().nullable().describe("Null until the table has been counted."),
        difference: z.int().describe("Heads counted, less those that Felt had then."),
        isEarly: z.boolean().describe("Counted too far from the bubble to settle it."),
      }),
    )
    .nullable(),
  pendingMoves: z.int(),
  penaltiesRunning: z.int(),
};

const penaltySchema = actionSchema
  .extend({
    entryId: z.string(),
    playerId: z.string(),
    name: z.string(),
    kind: z.enum(PENALTY_KINDS),
    amount: z.int(),
    hands: z.int().nullable().describe("To sit out."),
    at: instantSchema,
    endsAtMs: z.number().nullable().describe("In the server's steady time."),
    isServed: z.boolean(),
    reason: z.string().nullable(),
  })
  .meta({ id: "Penalty" });

const onHand = { hand: z.int().min(1).optional().describe("Refused if play has gone on from this hand.") };

export type PenaltyView = Wire<typeof penaltySchema>;
export type PublicFloor = Wire<z.ZodObject<typeof publicFloorShape>>;
export type StaffFloor = Wire<z.ZodObject<typeof staffFloorShape>>;

export const floorRoutes = {
  "POST /tournaments/{id}/hand-for-hand/start": {
    role: "floor",
    summary: "Stop the clock and play hand-for-hand; the hand under way counts",
    body: noFields,
    reply: actionSchema,
  },
  "PUT /tournaments/{id}/hand-for-hand/tables/{tableId}": {
    role: "floor",
    summary: "Report that a table has finished the hand, or take that back",
    body: z.object({ isDone: z.boolean().default(true), ...onHand }),
    reply: actionSchema,
  },
  "POST /tournaments/{id}/hand-for-hand/next": {
    role: "floor",
    summary: "End the hand, take its time off the clock, and deal the next",
    body: z.object(onHand),
    reply: actionSchema,
  },
  "POST /tournaments/{id}/hand-for-hand/end": {
    role: "floor",
    summary: "Go back to ordinary play, and run the clock",
    body: noFields,
    reply: actionSchema,
  },
  "POST /tournaments/{id}/head-count": {
    role: "floor",
    summary: "Ask for a new head count of every table",
    body: noFields,
    reply: actionSchema,
  },
  "PUT /tournaments/{id}/head-count/tables/{tableId}": {
    role: "floor",
    summary: "Say how many players are at a table",
    body: z.object({ heads: z.int().min(0).max(12) }),
    reply: actionSchema,
  },
  "DELETE /tournaments/{id}/head-count": {
    role: "floor",
    summary: "Forget the head count",
    reply: actionSchema,
  },
  "GET /tournaments/{id}/penalties": {
    role: "viewer",
    summary: "Warnings and penalties, the latest first",
    query: pageQuery,
    reply: pageOf(penaltySchema),
  },
  "POST /tournaments/{id}/penalties": {
    role: "floor",
    summary: "Warn a player, sit them out, or take chips from them",
    body: z.object({
      entryId: idSchema,
      kind: z.enum(PENALTY_KINDS),
      amount: chipsSchema.optional().describe("Of hands, rounds, minutes or chips."),
      reason: reasonSchema.optional(),
    }),
    reply: penaltySchema,
    status: 201,
  },
  "POST /tournaments/{id}/penalties/{penaltyId}/end": {
    role: "floor",
    summary: "Let a player back to the table; the penalty is named by its `actionId`",
    body: noFields,
    reply: actionSchema,
  },
  "POST /tournaments/{id}/entries/{entryId}/remove": {
    role: "floor",
    summary: "Take a player and their stack out of play",
    body: z.object({
      removal: z.enum(REMOVALS).describe("`forfeited` is disqualified and placed last."),
      stack: chipsSchema,
      reason: reasonSchema.optional(),
    }),
    reply: actionSchema,
  },
  "PUT /tournaments/{id}/entries/{entryId}/attendance": {
    role: "floor",
    summary: "Report that nobody has come to a stack, or that its player now has",
    body: z.object({ isAbsent: z.boolean() }),
    reply: actionSchema,
  },
  "POST /tournaments/{id}/chip-counts": {
    role: "floor",
    summary: "Record some players' stacks",
    body: z.object({
      counts: z
        .array(z.object({ entryId: idSchema, stack: chipsSchema }))
        .min(1)
        .max(500),
    }),
    reply: actionSchema,
  },
} satisfies RouteSpecs;
