import { setTimeout as sleep } from "node:timers/promises";

export interface Chores {
  /** Does it now, and again that long after each end. Every worker does, so it must be safe to run beside itself. */
  every: (ms: number, chore: () => Promise<unknown>) => void;
  stop: () => Promise<void>;
}

export function createChores(onError: (error: unknown) => void): Chores {
  const stopped = new AbortController();
  const loops: Promise<void>[] = [];

  async function repeat(ms: number, chore: () => Promise<unknown>): Promise<void> {
    while (!stopped.signal.aborted) {
      await chore().catch(onError);
      // A signal of its own, or Node would warn of the listeners.
      await sleep(ms, undefined, { signal: AbortSignal.any([stopped.signal]) }).catch(() => undefined);
    }
  }

  return {
    every: (ms, chore) => void loops.push(repeat(ms, chore)),
    async stop() {
      stopped.abort();
      await Promise.all(loops);
    },
  };
}
