import { fromAbsolute, parseTime, toCalendarDateTime, toZoned } from "@internationalized/date";

/** A time that has only just gone by is a night running late, not tomorrow's. */
const LATEST_MS = 6 * 60 * 60 * 1000;

/** The instant at which a clock on the venue's wall shows `time`, as "19:30". Null for no time. */
export function startsAtOf(time: string, nowMs: number, timeZone: string): string | null {
  if (time === "") return null;
  const earliestMs = nowMs - LATEST_MS;
  const first = toCalendarDateTime(fromAbsolute(earliestMs, timeZone), parseTime(time));
  const isTooEarly = first.toDate(timeZone).getTime() < earliestMs;
  return toZoned(first.add({ days: Number(isTooEarly) }), timeZone).toAbsoluteString();
}
