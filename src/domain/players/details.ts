import * as z from "zod";
import { line, nameSchema, notesSchema } from "../validation.ts";
import { NAME_CHOICES } from "./public-name.ts";

export const MAX_CUSTOM_FIELDS = 30;

/** What staff know of a player. Only the name is needed; empty text clears a field. */
export const detailsSchema = z.object({
  name: nameSchema,
  nickname: line(40).nullable().optional(),
  email: line(254)
    .regex(/^$|^[^\s@]+@[^\s@]+$/, "Must be an email address.")
    .nullable()
    .optional(),
  phone: line(40).nullable().optional(),
  notes: notesSchema.nullable().optional(),
  nameChoice: z.enum(NAME_CHOICES).optional().describe("How their name appears in public."),
  customFields: z
    .array(z.object({ label: line(40).min(1), value: line(200) }))
    .max(MAX_CUSTOM_FIELDS)
    .optional(),
});

export type Details = z.output<typeof detailsSchema>;

/** Typed to find someone, and never taken for a newcomer's name: names go on the TV. */
export function looksLikeContact(text: string): boolean {
  return /\S@\S/.test(text) || (/^[\d\s+()./-]+$/.test(text) && text.replace(/\D/g, "").length >= 6);
}
