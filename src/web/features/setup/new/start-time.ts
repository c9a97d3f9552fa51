import { fromAbsolute, parseTime, toCalendarDateTime, toZoned } from "@internationalized/date";

/** A time that has only just gone by is a night running late, not tomorrow's. */
const LATEST_MS = 6 * 60 * 60 * 1000;

/** An earlier night's start as "19:30", if that time is still to come today. */
export function usualStart(startedAt: string | null, nowMs: number, timeZone: string): string {
  if (startedAt === null) return "";
  const { hour, minute } = fromAbsolute(Date.parse(startedAt), timeZone);
  const today = fromAbsolute(nowMs, timeZone).set({ hour, minute, second: 0, millisecond: 0 });
  const time = [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");
  // Typed, a time over 18 hours ahead is read as last night's.
  return startsAtOf(time, nowMs, timeZone) === today.toAbsoluteString() && today.toDate().getTime() > nowMs
    ? time
    : "";
}

/** The instant at which a clock on the venue's wall shows `time`, as "19:30". Null for no time. */
export function startsAtOf(time: string, nowMs: number, timeZone: string): string | null {
  if (time === "") return null;
  const earliestMs = nowMs - LATEST_MS;
  const first = toCalendarDateTime(fromAbsolute(earliestMs, timeZone), parseTime(time));
  const isTooEarly = first.toDate(timeZone).getTime() < earliestMs;
  return toZoned(first.add({ days: Number(isTooEarly) }), timeZone).toAbsoluteString();
}
