import type { Rules } from "../leagues/rules.ts";
import { counted } from "../words.ts";
import type { Qualifying } from "./terms.ts";

/** In place of a name that is hidden or erased. */
export const ANONYMOUS = "Anonymous";

export const leaderboardPath = (seriesId: string): string => `/leaderboards/${seriesId}`;

export function countingOf({ total, minNights }: Pick<Rules, "total" | "minNights">): string {
  const best =
    total.method === "best" && (total.count === 1 ? "night counts" : `${total.count} nights count`);
  const counting = best
    ? `Each player's best ${best}.`
    : total.method === "sum"
      ? "Every night counts."
      : "A formula gives each player's total.";
  return minNights > 1 ? `${counting} It takes ${minNights} nights to qualify.` : counting;
}

export function qualifyingOf({ overall, perVenue }: Qualifying): string {
  const top = overall === 1 ? "The leader goes" : `The top ${overall} go`;
  const each = perVenue === 1 ? "player" : counted(perVenue, "player");
  if (overall === 0)
    return perVenue === 0 ? "There is no final." : `Each venue sends its best ${each} to the final.`;
  return perVenue === 0 ? `${top} to the final.` : `${top} to the final, and each venue's next best ${each}.`;
}

export const WHY_NOT_COUNTED = {
  excluded: "Left out by the organiser",
  outsideDates: "Outside the dates",
  noNames: "Played without names",
  formulaFails: "The formula fails",
  overLimit: "Over the limit of nights",
};
