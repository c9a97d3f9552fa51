import { setTimeout } from "node:timers/promises";
import type { Author, Change, Changes } from "#leaf/platform/journal/change.ts";

/** The longest that one transaction keeps the desk waiting, give or take a step. */
const BATCH_MS = 12;

export type Step = (change: Change) => void;

export interface Pace {
  author: Author | null;
  /** Left to others after each transaction. */
  pauseMs: number;
  onProgress?: (written: number, toWrite: number) => void;
  signal?: AbortSignal;
}

/** Each step is whole or not at all, so what a crash leaves can be taken up again, or undone. */
export async function inBatches(
  changes: Changes,
  steps: Step[],
  { author, pauseMs, onProgress, signal }: Pace,
): Promise<void> {
  for (let next = 0; next < steps.length;) {
    signal?.throwIfAborted();
    changes.transact(author, (change) => {
      const until = performance.now() + BATCH_MS;
      do steps[next++]?.(change);
      while (next < steps.length && performance.now() < until);
    });
    onProgress?.(next, steps.length);
    await setTimeout(pauseMs);
  }
}
