import { fromAbsolute, getDayOfWeek, parseDate, toCalendarDateTime } from "@internationalized/date";
import { venue } from "#web/platform/index.ts";

/** As the venue's calendar and clock have it, and as date and time inputs take it. */
export function localOf(wallMs: number): { date: string; time: string } {
  const local = toCalendarDateTime(fromAbsolute(wallMs, venue.current.timeZone)).toString();
  return { date: local.slice(0, 10), time: local.slice(11, 16) };
}

/** Monday is 1. */
export function weekdayOf(date: string): number {
  return getDayOfWeek(parseDate(date), "en", "mon") + 1;
}
