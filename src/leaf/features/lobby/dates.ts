import {
  fromAbsolute,
  getDayOfWeek,
  parseDate,
  parseDateTime,
  toCalendarDate,
  toZoned,
} from "@internationalized/date";
import { range } from "#domain/lists.ts";
import { MAX_YEARS_AHEAD, WEEKS_PLANNED } from "#domain/lobby/limits.ts";
import { refuseField } from "#domain/refusal.ts";
import type { PlanRow } from "./tables.ts";

// Dates are text such as 2026-03-01 on the venue's calendar, and sort as text.

export type Pattern = Pick<PlanRow, "firstDate" | "lastDate" | "weekdays">;

export function dateAt(wallMs: number, timeZone: string): string {
  return toCalendarDate(fromAbsolute(wallMs, timeZone)).toString();
}

/** As in RFC 5545, a time that a clock change skips is an hour later, and one that it repeats is the first. */
export function startOf(date: string, time: string, timeZone: string): number {
  return toZoned(parseDateTime(`${date}T${time}`), timeZone, "compatible")
    .toDate()
    .getTime();
}

export function fallsOn({ firstDate, lastDate, weekdays }: Pattern, date: string): boolean {
  if (weekdays.length === 0) return date === firstDate;
  const weekday = getDayOfWeek(parseDate(date), "en", "mon") + 1;
  return date >= firstDate && date <= (lastDate ?? date) && weekdays.includes(weekday);
}

export function datesAhead(pattern: Pattern, today: string): string[] {
  const from = parseDate(pattern.firstDate > today ? pattern.firstDate : today);
  return range(0, WEEKS_PLANNED * 7 - 1)
    .map((days) => from.add({ days }).toString())
    .filter((date) => fallsOn(pattern, date));
}

export function requireWithinReach(field: string, date: string, today: string): void {
  if (date > parseDate(today).add({ years: MAX_YEARS_AHEAD }).toString())
    refuseField(field, `Must be within ${MAX_YEARS_AHEAD} years.`);
}
