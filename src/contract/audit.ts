import * as z from "zod";
import { idSchema, instantSchema, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

const auditRowSchema = z
  .object({
    position: z.int(),
    at: instantSchema,
    actionId: z.string(),
    operatorId: z.string().nullable(),
    operatorName: z.string().nullable(),
    device: z.string().nullable(),
    target: z.object({ kind: z.string(), id: z.string(), name: z.string() }),
    type: z.string(),
    summary: z.string(),
    details: z
      .record(z.string(), z.unknown())
      .describe("The event's outcome; for an edit, `before` and `after`."),
  })
  .meta({ id: "AuditRow" });

const differenceSchema = z
  .object({
    label: z.string().describe("A figure of the tournament or of a player, in words."),
    before: z.string().nullable(),
    after: z.string().nullable(),
  })
  .meta({ id: "ActionDifference" });

export type ActionDifference = Wire<typeof differenceSchema>;
export type AuditRow = Wire<typeof auditRowSchema>;

const instantQuery = z.iso
  .datetime({ offset: true, error: "Must be a time such as 2026-03-01T18:00:00Z." })
  .optional();

export const auditRoutes = {
  "GET /audit": {
    role: "admin",
    summary: "The journal of every change, newest first",
    query: pageQuery.extend({
      kind: z
        .string()
        .regex(/^[a-z-]{1,40}$/, "Must be a kind such as tournament or player.")
        .optional(),
      targetId: idSchema.optional(),
      operatorId: idSchema.optional(),
      type: z.string().max(400).optional().describe("Event types, separated by commas."),
      from: instantQuery,
      to: instantQuery,
    }),
    reply: pageOf(auditRowSchema),
  },
  "GET /tournaments/{id}/actions/{actionId}/differences": {
    role: "admin",
    summary: "How the tournament and its players stood before and after a past action, where that differs",
    query: pageQuery,
    reply: pageOf(differenceSchema),
  },
} satisfies RouteSpecs;
