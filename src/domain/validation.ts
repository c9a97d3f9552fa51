import * as z from "zod";
import { invalid, type FieldFault } from "./refusal.ts";

const typeNames: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

function bound(word: "least" | "most", origin: string, limit: number | bigint): string {
  const figure = limit.toLocaleString("en");
  if (origin === "string") return `Must have at ${word} ${figure} characters.`;
  if (origin === "array") return `Must have at ${word} ${figure} ${limit === 1 ? "item" : "items"}.`;
  return `Must be at ${word} ${figure}.`;
}

/** Sentences that can stand beside a field on a form. */
const inPlainWords: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return "Must be filled in.";
      return `Must be ${typeNames[issue.expected] ?? issue.expected}.`;
    case "too_small":
      if (issue.origin === "string" && issue.minimum === 1) return "Must be filled in.";
      return bound("least", issue.origin, issue.minimum);
    case "too_big":
      return bound("most", issue.origin, issue.maximum);
    case "invalid_value":
      return `Must be one of: ${issue.values.map(String).join(", ")}.`;
    case "unrecognized_keys":
      return `Has no field named ${issue.keys.slice(0, 3).join(", ").slice(0, 120)}.`;
    default:
      return undefined;
  }
};

/** Returns the checked value, or refuses with every field at fault. `under` prefixes their paths. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  under?: string,
): z.output<Schema> {
  const result = schema.safeParse(value, { error: inPlainWords });
  if (result.success) return result.data;
  const faults = new Map<string, FieldFault>();
  for (const issue of result.error.issues) {
    const path = [...(under ? [under] : []), ...issue.path.map(String)].join(".");
    // A field's own fault comes first; rules across fields only echo it.
    if (!faults.has(path)) faults.set(path, { path, message: issue.message });
  }
  throw invalid([...faults.values()]);
}

/** For rules that span fields: reports the fault at the field a director should change. */
export function fault(context: z.RefinementCtx, path: (string | number)[], message: string): void {
  context.addIssue({ code: "custom", path, message });
}

export function line(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .normalize("NFC")
    .max(maxLength)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), "Must be one line of plain text.");
}

export const nameSchema = line(80).min(1);
export const notesSchema = z.string().trim().max(2000);
