import * as z from "zod";
import { fault } from "../validation.ts";
import { checkFormula } from "./check.ts";
import { describeProblem } from "./fault.ts";
import { FORMULA_LIMITS } from "./limits.ts";
import type { Words } from "./vocabulary.ts";

/** Any text of a formula's length: what was imported, or is being typed, may well be wrong. */
export const formulaTextSchema = z.string().max(FORMULA_LIMITS.characters);

export function formulaSchema(words: Words): z.ZodString {
  return formulaTextSchema.superRefine((text, context) => {
    const [problem] = checkFormula(text, words);
    if (problem) fault(context, [], describeProblem(text, problem));
  });
}
