import * as z from "zod";
import { line } from "#domain/validation.ts";

export const tenderSchema = z.enum(["cash", "card", "owes"]);

export const reasonSchema = line(200).min(1).describe("Kept in the audit trail.");

/** What any sale can be told. */
export const termsShape = {
  tender: tenderSchema.optional().describe("Cash unless given."),
  override: z
    .object({ reason: reasonSchema })
    .optional()
    .describe("Admins only: sell past a limit or a cut-off."),
};
