import { failAt, type Span } from "./fault.ts";
import { FORMULA_LIMITS } from "./limits.ts";

export type Value = number | string | readonly number[];

const kindOf = (value: Value): string =>
  typeof value === "number" ? "a number" : typeof value === "string" ? "text" : "a list";

export function numberOf(value: Value, at: Span): number {
  if (typeof value === "number") return value;
  const hint = typeof value === "string" ? "" : " Try sum() or average() around it.";
  return failAt(at, `This is ${kindOf(value)}, where a number is needed.${hint}`);
}

export function textOf(value: Value, at: Span): string {
  return typeof value === "string"
    ? value
    : failAt(at, `This is ${kindOf(value)}, where text in quotes is needed.`);
}

export function listOf(value: Value, at: Span): readonly number[] {
  return typeof value === "object" ? value : [numberOf(value, at)];
}

export function requireListLength(length: number, at: Span): void {
  if (length > FORMULA_LIMITS.listItems)
    failAt(at, `A list can have at most ${FORMULA_LIMITS.listItems.toLocaleString("en")} items.`);
}

export function isSame(a: Value, b: Value, at: Span): boolean {
  if (typeof a === "object" || typeof b === "object") failAt(at, "Lists cannot be compared.");
  // A member's number is text, and formulas compare it both ways.
  return String(a).toLowerCase() === String(b).toLowerCase();
}

/** Halves go up. Fifteen digits hide binary dust, so that 1.005 is the half that it looks like. */
export function toMultiple(
  value: number,
  unit: number,
  round: (units: number) => number = Math.round,
): number {
  const tidy = (number: number): number => Number(number.toPrecision(15));
  return tidy(round(tidy(value / unit)) * unit);
}
