import type { SeasonNight } from "#contract/leagues.ts";
import { describeProblem } from "#domain/formula/fault.ts";

export function problemOf({ formula, problem }: SeasonNight): string {
  if (!problem) return "";
  return `${problem.playerName ? `The formula fails for ${problem.playerName}. ` : ""}${describeProblem(formula ?? "", problem)}`;
}
