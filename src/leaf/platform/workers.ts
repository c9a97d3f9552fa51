import { Worker, type ResourceLimits } from "node:worker_threads";
import { Problem } from "./http/problem.ts";

const MAX_WAITING = 8;

/** Runs a job that the worker's file knows by name. Arguments and result must survive a structured clone. */
export type RunJob = (name: string, args: unknown[]) => Promise<unknown>;

/** Where worker threads come from. */
export interface Threads {
  /** Their built entry. */
  file: URL;
  limits?: ResourceLimits;
  /** Calls `work` once a thread may start. */
  inTurn?: (work: () => Promise<unknown>) => Promise<unknown>;
}

/** For many venues: so many threads at once, first come first served, each with a heap of at most this size. */
export function shareThreads(file: URL, atOnce: number, heapMegabytes: number): Threads {
  const waiting: (() => void)[] = [];
  let running = 0;
  return {
    file,
    limits: { maxOldGenerationSizeMb: heapMegabytes },
    async inTurn(work) {
      if (running < atOnce) running += 1;
      else await new Promise<void>((begin) => waiting.push(begin));
      try {
        return await work();
      } finally {
        const next = waiting.shift();
        if (next) next();
        else running -= 1;
      }
    },
  };
}

/** Long work, off the main thread so that clocks and desks never wait. One job at a time, each in a thread of its own. */
export function createWorkers({ file, limits, inTurn = (work) => work() }: Threads): {
  run: RunJob;
  close: () => Promise<unknown>;
} {
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  let running: Worker | undefined;
  let isClosed = false;

  function start(name: string, args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const stopped = (): void =>
        reject(new Problem(503, "stopping", "Felt is stopping. Try again once it is back."));
      if (isClosed) stopped();
      else
        running = new Worker(file, { workerData: { name, args }, resourceLimits: limits })
          .once("message", resolve)
          .once("error", reject)
          .once("exit", stopped);
    });
  }

  return {
    run(name, args) {
      if (waiting >= MAX_WAITING) {
        return Promise.reject(
          new Problem(
            429,
            "too_many_calculations",
            "Felt is busy with other calculations. Try again shortly.",
            { retryAfterSeconds: 2 },
          ),
        );
      }
      waiting += 1;
      const result = queue.then(() => inTurn(() => start(name, args))).finally(() => (waiting -= 1));
      queue = result.catch(() => undefined);
      return result;
    },
    async close() {
      isClosed = true;
      return running?.terminate();
    },
  };
}
