import type { EndView, LengthView } from "#contract/planning.ts";
import { counted } from "#domain/words.ts";
import { formatSpan, formatTime } from "#web/platform/index.ts";

/** "3 h 40": after the hours, the minutes need no unit. */
function shortSpan(minutes: number): string {
  const span = formatSpan(minutes * 60_000);
  return minutes > 60 ? span.replace(/ min$/, "").replace(/ (\d)$/, " 0$1") : span;
}

export function lengthInWords({ earliestMinutes, latestMinutes }: LengthView): string {
  return `About ${shortSpan(earliestMinutes)} to ${shortSpan(latestMinutes)}`;
}

export function endInWords({ earliestAt, latestAt }: EndView, timeZone: string): string {
  return `${formatTime(earliestAt, timeZone)}–${formatTime(latestAt, timeZone)}`;
}

export function basisInWords(nightsLearnt: number): string {
  return nightsLearnt === 0
    ? "Based on typical tournaments, until some have finished here."
    : `Learnt from ${counted(nightsLearnt, "night")} at this venue.`;
}
