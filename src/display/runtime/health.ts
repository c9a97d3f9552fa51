import type { Health } from "#contract/screen-reports.ts";

const OFFSET_STEP_MS = 250;
const ROUND_TRIP_STEP_MS = 20;

function isNearTrip(before: number | null, now: number | null): boolean {
  if (before === null || now === null) return before === now;
  return Math.abs(now - before) < Math.max(ROUND_TRIP_STEP_MS, before / 4);
}

/** Returns `before` itself unless there is news. Measurements wobble, and each wobble would cost a report. */
export function steadied(before: Health | undefined, now: Health): Health {
  if (!before) return now;
  const isNearOffset = Math.abs(now.clockOffsetMs - before.clockOffsetMs) < OFFSET_STEP_MS;
  const steady: Health = {
    ...now,
    clockOffsetMs: isNearOffset ? before.clockOffsetMs : now.clockOffsetMs,
    roundTripMs: isNearTrip(before.roundTripMs, now.roundTripMs) ? before.roundTripMs : now.roundTripMs,
  };
  return JSON.stringify(steady) === JSON.stringify(before) ? before : steady;
}
