const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [500, 30_000];

/** Something that is done in the background whenever it is due, one go at a time, and less often while it fails. */
export interface Errand {
  look: () => void;
  /** Why the last go failed; null if it did not, or if there is no longer anything to do. */
  failure: () => Error | null;
  /** Forgets the wait. */
  hurry: () => void;
  finished: () => Promise<void>;
}

/** `onDone` must not throw. */
export function createErrand(
  isDue: () => boolean,
  work: () => Promise<void>,
  onDone: (failure: Error | null) => void,
): Errand {
  let running: Promise<void> | null = null;
  let failure: Error | null = null;
  let [waitMs, notBeforeMs] = [FIRST_WAIT_MS, 0];

  async function go(): Promise<void> {
    try {
      await work();
      [failure, waitMs] = [null, FIRST_WAIT_MS];
    } catch (error) {
      failure = error as Error;
      // Spread out, or every venue would call at once when Core is back.
      notBeforeMs = performance.now() + waitMs * (0.5 + Math.random() / 2);
      waitMs = Math.min(waitMs * 1.5, LONGEST_WAIT_MS);
    }
    running = null;
    onDone(failure);
  }

  return {
    look() {
      if (!running && performance.now() >= notBeforeMs && isDue()) running = Promise.resolve().then(go);
    },
    failure: () => failure && (running || isDue() ? failure : (failure = null)),
    hurry: () => ([waitMs, notBeforeMs] = [FIRST_WAIT_MS, 0]),
    finished: () => running ?? Promise.resolve(),
  };
}
