import type { SeasonView } from "#contract/leagues.ts";
import type { TieBreak } from "#domain/leagues/rules.ts";
import { counted } from "#domain/words.ts";
import { formatDate, formatPoints } from "#web/platform/index.ts";

export const tieBreaks: Record<TieBreak, string> = {
  wins: "Most wins",
  bestPlaces: "Best places, counting back",
  knockouts: "Most knockouts",
  played: "Most nights played",
  fewestPlayed: "Fewest nights played",
  bestNight: "Best single night",
  latestNight: "The latest night",
};

/** A date with no time of day. */
export const formatDay = (date: string): string => formatDate(date, "UTC");

export const signedPoints = (points: number): string => `${points > 0 ? "+" : ""}${formatPoints(points)}`;

export function spanOf({ startsOn, endsOn }: SeasonView): string {
  return endsOn === null ? `From ${formatDay(startsOn)}` : `${formatDay(startsOn)} to ${formatDay(endsOn)}`;
}

export function ruleOf({ nights, rules: { total, plannedNights, minNights } }: SeasonView): string {
  return [
    plannedNights === null ? counted(nights, "night") : `${nights} of ${counted(plannedNights, "night")}`,
    total.method === "best" && `best ${total.count} count`,
    total.method === "formula" && "total by formula",
    minNights > 0 && `${minNights} to qualify`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export const seasonHref = (id: string): string => `/leagues/seasons/${id}`;
