import { setTimeout as sleep } from "node:timers/promises";

export interface Coalesced {
  /** Settles as a run that began after this call. All who ask meanwhile share that run. */
  run: () => Promise<void>;
  /** No run is under way or waiting. */
  finished: () => Promise<unknown>;
}

/** One run at a time, and none begins within `gapMs` of the one before. */
export function coalesce(gapMs: number, work: () => Promise<void>): Coalesced {
  let next: Promise<void> | undefined;
  let last: Promise<unknown> = Promise.resolve();
  let begunAtMs = -Infinity;
  return {
    run() {
      next ??= last.then(async () => {
        await sleep(Math.max(0, begunAtMs + gapMs - performance.now()));
        [next, begunAtMs] = [undefined, performance.now()];
        await work();
      });
      last = next.catch(() => undefined);
      return next;
    },
    finished: () => last,
  };
}
