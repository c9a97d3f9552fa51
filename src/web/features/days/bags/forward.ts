import type { DaysSummary } from "#domain/tournament/formats/views.ts";

/** One player's bags, given in the order of their days, with the one that goes forward first. */
export function forwardFirst<Bag extends { stack: number | null }>(
  bags: readonly Bag[],
  rule: DaysSummary["stackForward"],
): Bag[] {
  return rule === "best" ? bags.toSorted((a, b) => (b.stack ?? 0) - (a.stack ?? 0)) : [...bags];
}
