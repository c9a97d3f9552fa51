import * as z from "zod";
import type { Wire } from "./declare.ts";

export const idSchema = z.string().min(1).max(100);
export const amountSchema = z.int().describe("Minor units of the currency.");
export const instantSchema = z.string().meta({ format: "date-time" });
export const timeOfDaySchema = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "Must be a time such as 23:30.");
export const currencySchema = z.object({ code: z.string(), exponent: z.int() }).meta({ id: "Currency" });

/** The body of a write that has no fields. */
export const noFields = z.object({});

export const fileSchema = z.string().meta({ format: "binary" });

export const actionSchema = z.object({ actionId: z.string().describe("What an undo names.") });

export const MAX_PAGE = 1000;

export const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(MAX_PAGE).default(100),
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, "Must be the nextCursor of an earlier page.")
    .optional(),
});

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe("Stable: programs may branch on it."),
    detail: z.string().describe("A sentence for the director."),
    errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
    blockedBy: z.string().optional().describe("The earlier action that stands in the way."),
    canOverride: z.boolean().optional().describe("An admin may send it again with `override`."),
    retryAfterSeconds: z.int().optional(),
  })
  .meta({ id: "Problem" });

export type ProblemBody = Wire<typeof problemSchema>;
