import type { BackupProgress } from "#contract/backups.ts";
import { thisMachine } from "#leaf/platform/machine.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { requireFence } from "#leaf/platform/storage/fence.ts";
import { createWorkers, type Threads } from "#leaf/platform/workers.ts";
import { backUp, type Made, type Order } from "./files/back-up.ts";
import { Stopped } from "./files/faults.ts";
import { holdingsOf, type Holdings } from "./files/holdings.ts";
import { purgeBackup, type Purged, type PurgeOrder } from "./files/purge.ts";
import { swapIn } from "./files/restore.ts";
import { requireFeltSchema } from "./files/schema.ts";
import { prepareStaged } from "./files/stage.ts";
import type { Restoring, Staged } from "./files/swap.ts";
import type { Contents, Watch } from "./files/verify.ts";

const STEPS = ["copying", "checking", "replaying"] as const;
/** The cells of memory that both threads see. A thread that is deep in SQLite hears no messages. */
const [STOP, STEP, PERCENT] = [0, 1, 2];
const LOOK_EVERY_MS = 250;

type Outcome<Result> = { result: Result } | { fault: string };
export type Checked = Contents & { holdings: Holdings };

interface Check {
  staged: string;
  isHosted: boolean;
}

export const percentOf = (done: number, total: number): number =>
  Math.floor((100 * done) / Math.max(1, total));

async function watched<Result>(
  cells: Int32Array,
  work: (watch: Watch) => Result | Promise<Result>,
): Promise<Outcome<Result>> {
  const watch: Watch = (step, done, total) => {
    if (Atomics.load(cells, STOP)) throw new Stopped();
    cells.set([STEPS.indexOf(step), percentOf(done, total)], STEP);
  };
  try {
    return { result: await work(watch) };
  } catch (error) {
    // An error's class does not cross threads.
    if (error instanceof PlainError) return { fault: error.message };
    throw error;
  }
}

/** A restore of a hosted venue, which keeps no other venue waiting. */
interface Swap extends Pick<Restoring, "dataDir" | "version" | "author"> {
  staged: Staged;
  fence: number;
}

/** Run by the worker thread. */
export const jobs = {
  swapBackup: (cells: Int32Array, { staged, fence, ...restoring }: Swap): Promise<Outcome<void>> =>
    watched(cells, () => {
      const requireOwner = (): void => requireFence(restoring.dataDir, fence);
      return swapIn(staged, { ...restoring, machine: thisMachine(), requireOwner });
    }),
  makeBackup: (cells: Int32Array, order: Order): Promise<Outcome<Made>> =>
    watched(cells, (watch) => backUp(order, watch)),
  checkBackup: (cells: Int32Array, { staged, isHosted }: Check): Promise<Outcome<Checked>> =>
    watched(cells, (watch) => {
      if (isHosted) requireFeltSchema(staged, "This file");
      return { ...prepareStaged(staged, "This file", watch), holdings: holdingsOf(staged) };
    }),
  purgeBackup: (cells: Int32Array, order: PurgeOrder): Promise<Outcome<Purged>> =>
    watched(cells, (watch) => purgeBackup(order, watch)),
};

interface Arguments {
  swapBackup: [Swap, undefined];
  makeBackup: [Order, Made];
  checkBackup: [Check, Checked];
  purgeBackup: [PurgeOrder, Purged];
}

/** In a thread of its own, which is asked to stop and never terminated: SQLite does not survive that. */
export async function runJob<Name extends keyof Arguments>(
  threads: Threads,
  name: Name,
  argument: Arguments[Name][0],
  signal: AbortSignal,
  onProgress: (progress: BackupProgress) => void,
): Promise<Arguments[Name][1]> {
  if (signal.aborted) throw new Stopped();
  const cells = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
  cells[STEP] = STEPS.indexOf(name === "makeBackup" ? "copying" : "checking");
  const stop = (): unknown => Atomics.store(cells, STOP, 1);
  const timer = setInterval(() => {
    onProgress({
      step: STEPS[Atomics.load(cells, STEP)] ?? "copying",
      percent: Atomics.load(cells, PERCENT),
    });
  }, LOOK_EVERY_MS);
  signal.addEventListener("abort", stop);
  try {
    const outcome = (await createWorkers(threads).run(name, [cells, argument])) as Outcome<
      Arguments[Name][1]
    >;
    if ("fault" in outcome) throw new PlainError(outcome.fault);
    return outcome.result;
  } finally {
    clearInterval(timer);
    signal.removeEventListener("abort", stop);
  }
}
