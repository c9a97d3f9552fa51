import { Worker } from "node:worker_threads";
import { Problem } from "./http/problem.ts";

const MAX_WAITING = 8;

/** Runs a job that the worker's file knows by name. Arguments and result must survive a structured clone. */
export type RunJob = (name: string, args: unknown[]) => Promise<unknown>;

/** Long work, off the main thread so that clocks and desks never wait. One job at a time, each in a thread of its own. */
export function createWorkers(file: URL): { run: RunJob; close: () => Promise<unknown> } {
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  let running: Worker | undefined;
  let isClosed = false;

  function start(name: string, args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const stopped = (): void => reject(new Problem(503, "stopping", "Felt is stopping."));
      if (isClosed) stopped();
      else
        running = new Worker(file, { workerData: { name, args } })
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
      const result = queue.then(() => start(name, args)).finally(() => (waiting -= 1));
      queue = result.catch(() => undefined);
      return result;
    },
    async close() {
      isClosed = true;
      return running?.terminate();
    },
  };
}
