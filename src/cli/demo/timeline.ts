import { seededRandom } from "#domain/random.ts";
import { thisMachine, type Machine } from "#leaf/platform/machine.ts";

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

const STORY_LENGTH_MS = 10 * DAY_MS;

/** A machine that starts in the past and is wound forward to now, so that the history has believable times. */
export interface Timeline {
  machine: Machine;
  /** Skips to a wall time, but never back and never past now. */
  goTo: (wallMs: number) => void;
  /** Lets about this long pass, with level changes recorded as they fall. */
  wait: (minutes: number) => void;
}

export function createTimeline(pulse: () => void): Timeline {
  const real = thisMachine();
  let skippedMs = 0;
  const machine: Machine = {
    ...real,
    wallMs: () => real.wallMs() - STORY_LENGTH_MS + skippedMs,
    monotonicMs: () => real.monotonicMs() + skippedMs,
    // The same draws every time, so the story always comes out the same.
    random: seededRandom(7),
  };

  function skip(ms: number): void {
    skippedMs = Math.min(STORY_LENGTH_MS, skippedMs + Math.max(0, Math.round(ms)));
    pulse();
  }

  return {
    machine,
    goTo(wallMs) {
      skip(wallMs - machine.wallMs());
    },
    wait(minutes) {
      for (let leftMs = minutes * MINUTE_MS; leftMs > 0; leftMs -= MINUTE_MS)
        skip(Math.min(leftMs, MINUTE_MS));
    },
  };
}
