import * as z from "zod";
import { actionSchema, idSchema, instantSchema, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { entrySchema, stackShape } from "./entries.ts";

const alternateSchema = z
  .object({
    entryId: z.string(),
    playerId: z.string(),
    name: z.string(),
    number: z.int().describe("What the room hears called. It stays with them when they are skipped."),
    calledAt: instantSchema.nullable(),
    saleId: z.string().describe("What a refund names."),
    waitMs: z.number().nullable().describe("By how fast seats have come free tonight."),
  })
  .meta({ id: "Alternate" });

const whichSchema = z.object({ entryId: idSchema.optional().describe("Whoever is next, unless given.") });

export type AlternateView = Wire<typeof alternateSchema>;

export const alternateRoutes = {
  "GET /tournaments/{id}/alternates": {
    role: "viewer",
    summary: "Those who wait for a seat, in the order they will get one",
    query: pageQuery,
    reply: pageOf(alternateSchema),
  },
  "POST /tournaments/{id}/alternates/call": {
    role: "floor",
    summary: "Call an alternate to the desk",
    body: whichSchema,
    reply: actionSchema,
  },
  "POST /tournaments/{id}/alternates/skip": {
    role: "floor",
    summary: "Send an alternate to the back of the queue",
    body: whichSchema,
    reply: actionSchema,
  },
  "POST /tournaments/{id}/alternates/seat": {
    role: "floor",
    summary: "Draw a seat for an alternate, once everyone ahead of them has been called",
    body: whichSchema,
    reply: entrySchema.extend(stackShape),
  },
} satisfies RouteSpecs;
