import { dateFormat } from "../intl-formats.ts";

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

// A reading is what the venue's clock and calendar show, counted in milliseconds as if that were UTC.

export interface Zone {
  readingAt: (atMs: number) => number;
  /**
   * When the clock first shows this, or jumps past it. A later reading never gives an earlier instant, so slots that
   * meet on the calendar meet on the screen, across either clock change.
   */
  instantOf: (reading: number) => number;
}

export function zoneOf(timeZone: string): Zone {
  const format = dateFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  const offsets = new Map<number, number>();

  function offsetAt(atMs: number): number {
    const known = offsets.get(atMs);
    if (known !== undefined) return known;
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(atMs)) ?? [];
    const offset = (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
    offsets.set(atMs, offset);
    return offset;
  }

  const readingAt = (atMs: number): number => atMs + offsetAt(atMs);

  function instantOf(reading: number): number {
    const midnight = midnightOf(reading);
    const [before, after] = [offsetAt(midnight - DAY_MS), offsetAt(midnight + 2 * DAY_MS)];
    if (before === after || readingAt(reading - before) === reading) return reading - before;
    if (readingAt(reading - after) === reading) return reading - after;
    let jumpMs = reading - after;
    while (readingAt(jumpMs) < reading) jumpMs += MINUTE_MS;
    return jumpMs;
  }

  return { readingAt, instantOf };
}

export const midnightOf = (reading: number): number => Math.floor(reading / DAY_MS) * DAY_MS;
export const readingOf = (date: string, time = "00:00"): number => Date.parse(`${date}T${time}Z`);
export const dateOf = (reading: number): string => new Date(reading).toISOString().slice(0, 10);
export const timeOf = (reading: number): string => new Date(reading).toISOString().slice(11, 16);
export const minutesOf = (time: string): number => readingOf("1970-01-01", time) / MINUTE_MS;
/** 1 is Monday. */
export const weekdayOf = (reading: number): number => new Date(reading).getUTCDay() || 7;
