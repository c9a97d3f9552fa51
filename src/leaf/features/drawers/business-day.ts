import { dateFormat } from "#domain/intl-formats.ts";
import { nextTimeOfDay } from "#domain/structures/forecast/time-of-day.ts";

/** Late enough that a night is over, and early enough that no float has been counted for the next. */
const DAY_BEGINS = "06:00";
const HOUR_MS = 60 * 60_000;

export interface BusinessDay {
  /** The date on which it begins. */
  date: string;
  fromMs: number;
  toMs: number;
}

function localDate(atMs: number, timeZone: string): string {
  return dateFormat("sv-SE", { timeZone, dateStyle: "short" }).format(atMs);
}

export function businessDayAt(atMs: number, timeZone: string): BusinessDay {
  const toMs = nextTimeOfDay(DAY_BEGINS, atMs, timeZone);
  // A day is 23 to 25 hours long.
  const fromMs = nextTimeOfDay(DAY_BEGINS, toMs - 30 * HOUR_MS, timeZone);
  return { date: localDate(fromMs, timeZone), fromMs, toMs };
}

export function businessDayOn(date: string, timeZone: string): BusinessDay {
  // 06:00 falls between 16:00 UTC the day before and 18:00 UTC, so this is in the day itself or the next.
  const day = businessDayAt(Date.parse(date) + 19 * HOUR_MS, timeZone);
  return day.date > date ? businessDayAt(day.fromMs - 1, timeZone) : day;
}
