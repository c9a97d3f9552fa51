import type { ServerTime } from "#contract/live.ts";

export interface ClockSync {
  /** Takes a reading of the server's time. `sentMs` is when we asked, if we did. */
  observe: (time: ServerTime, sentMs?: number) => void;
  /** The server's steady time now. The device's own wall clock plays no part. */
  serverNowMs: () => number;
  wallNowMs: () => number;
  /** The fastest way out plus the fastest way back. Null until a question has been answered. */
  roundTripMs: () => number | null;
}

/** About eight minutes of pings and heartbeats. */
const SAMPLES_KEPT = 128;
/** A smaller correction is waited out, so that no second shows twice. */
const LARGEST_HELD_STEP_MS = 1000;

/**
 * Each reading was made after we asked and before we heard, which bounds the offset between the two clocks.
 * The fastest way out and the fastest way back give the tightest bounds, and the estimate is their middle.
 */
export function createClockSync(localNowMs: () => number): ClockSync {
  let samples: { least: number; most: number }[] = [];
  let offsetMs = 0;
  let roundTripMs: number | null = null;
  let wallAheadMs = 0;
  let latestMs = -Infinity;

  function serverNowMs(): number {
    const nowMs = localNowMs() + offsetMs;
    if (nowMs > latestMs || latestMs - nowMs > LARGEST_HELD_STEP_MS) latestMs = nowMs;
    return latestMs;
  }

  return {
    serverNowMs,
    wallNowMs: () => serverNowMs() + wallAheadMs,
    roundTripMs: () => roundTripMs,
    observe({ serverTimeMs, wallTimeMs }, sentMs) {
      wallAheadMs = wallTimeMs - serverTimeMs;
      // The server rounds its time down to the millisecond.
      const sample = {
        least: serverTimeMs - localNowMs(),
        most: sentMs === undefined ? Infinity : serverTimeMs + 1 - sentMs,
      };
      // Readings that contradict this one are from before the device slept, the server rebooted or the clocks drifted.
      samples = samples
        .filter(({ least, most }) => least <= sample.most && most >= sample.least)
        .concat(sample)
        .slice(-SAMPLES_KEPT);
      const least = Math.max(...samples.map((each) => each.least));
      const most = Math.min(...samples.map((each) => each.most));
      offsetMs = most === Infinity ? least : (least + most) / 2;
      roundTripMs = most === Infinity ? null : Math.round(most - least);
    },
  };
}
