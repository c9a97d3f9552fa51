import { dateFormat } from "../../intl-formats.ts";

const DAY_MS = 24 * 60 * 60_000;

function offsetReader(timeZone: string): (atMs: number) => number {
  const format = dateFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  return (atMs) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(atMs)) ?? [];
    return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  };
}

/**
 * The first instant after `afterMs` at which the zone's clocks show `HH:MM`.
 * A time that the clocks skip comes when it would have come had they not changed.
 */
export function nextTimeOfDay(timeOfDay: string, afterMs: number, timeZone: string): number {
  const offsetAt = offsetReader(timeZone);
  const [hours = 0, minutes = 0] = timeOfDay.split(":").map(Number);
  const localMs = afterMs + offsetAt(afterMs);
  const todayMs = Math.floor(localMs / DAY_MS) * DAY_MS + (hours * 60 + minutes) * 60_000;
  const wantedMs = todayMs > localMs ? todayMs : todayMs + DAY_MS;
  const unchangedMs = wantedMs - offsetAt(afterMs);
  const changedMs = wantedMs - offsetAt(unchangedMs);
  return changedMs + offsetAt(changedMs) === wantedMs ? changedMs : unchangedMs;
}
