import type { SeasonView } from "#contract/leagues.ts";
import { counted } from "#domain/words.ts";
import { formatDate, formatPoints } from "#web/platform/index.ts";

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
