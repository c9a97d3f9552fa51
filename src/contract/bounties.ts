import * as z from "zod";
import { REMOVALS } from "#domain/tournament/floor/state.ts";
import { amountSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

const whoSchema = z.object({ entryId: z.string(), name: z.string() });

const handSchema = z
  .object({
    actionId: z.string(),
    busts: z.array(
      whoSchema.extend({
        stack: z.int().nullable(),
        tableId: z.string(),
        place: z.int().nullable().describe("Null when they came back in."),
        didRebuy: z.boolean(),
        removal: z.enum(REMOVALS).nullable().describe("Set where their stack was taken out of play."),
        by: z.array(whoSchema.extend({ cash: amountSchema, toHead: amountSchema })),
      }),
    ),
  })
  .meta({ id: "Hand" });

const envelopesSchema = z.object({
  hasStarted: z.boolean(),
  fund: amountSchema,
  sealed: z.array(z.object({ amount: amountSchema, count: z.int() })).describe("Largest first."),
  due: z
    .array(whoSchema.extend({ by: z.array(whoSchema) }))
    .describe("Knocked out, with their envelope still to be drawn."),
});

export type HandView = Wire<typeof handSchema>;
export type EnvelopesView = Wire<typeof envelopesSchema>;

export const bountyRoutes = {
  "GET /tournaments/{id}/busts": {
    role: "viewer",
    summary: "Who knocked out whom, and for what bounty; latest hand first",
    query: pageQuery,
    reply: pageOf(handSchema),
  },
  "GET /tournaments/{id}/envelopes": {
    role: "viewer",
    summary: "The mystery bounty's envelopes",
    reply: envelopesSchema,
  },
  "POST /tournaments/{id}/envelopes/start": {
    role: "floor",
    summary: "Let knockouts earn envelopes from now on",
    body: noFields,
    reply: envelopesSchema,
  },
  "POST /tournaments/{id}/envelopes/{entryId}/open": {
    role: "cashier",
    summary: "Draw the envelope for a knocked-out entry; its eliminators share it",
    body: noFields,
    reply: z.object({
      amount: amountSchema,
      shares: z
        .array(whoSchema.extend({ amount: amountSchema }))
        .describe("Empty when no eliminator is named."),
    }),
  },
} satisfies RouteSpecs;
