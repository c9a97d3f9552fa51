import type { ProblemBody } from "#contract/common.ts";
import { inWords } from "#domain/words.ts";

/** `settings.levels.3.bigBlind` as "Big blind, row 4". */
export function fieldName(path: string): string {
  const steps = path.split(".");
  const isRow = (step: string): boolean => /^\d+$/.test(step);
  const name = inWords(steps.findLast((step) => !isRow(step)) ?? "").replace(/ ids?$/, "");
  const row = steps.findLast(isRow);
  return name.charAt(0).toUpperCase() + name.slice(1) + (row === undefined ? "" : `, row ${Number(row) + 1}`);
}

/** A refusal names its fields as a program would send them. Away from a form, this names them for a person. */
export function refusalText(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const faults = (error as { problem?: ProblemBody }).problem?.errors?.slice(0, 3) ?? [];
  const named = faults.map(({ path, message }) => (path ? `${fieldName(path)}: ${message}` : message));
  return named.join(" ") || error.message;
}
