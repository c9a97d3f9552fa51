import { formatSpan } from "#web/platform/index.ts";
import type { CutoffValue } from "../values.ts";

export type CutoffKind = "start" | "level" | "minutes" | "first" | "hand";

export function kindOf({ untilLevel, untilMinutes }: CutoffValue): CutoffKind {
  if (untilLevel === 0) return "start";
  if (untilLevel === null) return untilMinutes === null ? "hand" : "minutes";
  return untilMinutes === null ? "level" : "first";
}

/** Ends the sentence "Entries close ...". */
export function whenItCloses({ untilLevel, untilMinutes, throughBreak }: CutoffValue): string {
  if (untilLevel === 0 || untilMinutes === 0) return "when the clock starts";
  const byLevel = `at the end of level ${untilLevel ?? ""}${throughBreak ? " and any break that follows it" : ""}`;
  if (untilMinutes === null) return untilLevel === null ? "only when you close them" : byLevel;
  const byTime = `after ${formatSpan(untilMinutes * 60_000)} on the clock`;
  return untilLevel === null ? byTime : `${byLevel}, or ${byTime} if that comes first`;
}
