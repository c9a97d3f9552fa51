import type { PrinterView } from "#contract/receipts.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Printer } from "../tables.ts";
import type { Dial } from "./address.ts";
import { send } from "./send.ts";

export const MAX_WAITING = 50;
export const MAX_UNPRINTED = 50;

export interface Job {
  /** Null for a test print, which is not kept for a retry. */
  receiptNumber: string | null;
  encode: (printer: Printer) => Promise<Uint8Array>;
}

export type QueueStatus = Pick<PrinterView, "waiting" | "lastResult" | "unprinted">;

/** One printer's jobs, sent one at a time. It never throws, and never makes its caller wait. */
export interface Queue {
  add: (job: Job) => void;
  retry: () => void;
  forgetUnprinted: () => void;
  /** Jobs that still wait go to the printer as it is now. */
  aimAt: (printer: Printer) => void;
  empty: () => void;
  status: () => QueueStatus;
}

export function createQueue(first: Printer, wallMs: () => number, timeoutMs?: number, dial?: Dial): Queue {
  let printer = first;
  const waiting: Job[] = [];
  let unprinted: Job[] = [];
  let isSending = false;
  let lastResult: QueueStatus["lastResult"] = null;

  function settle(job: Job, error: string | null): void {
    lastResult = { at: instant(wallMs()), receiptNumber: job.receiptNumber, error };
    if (job.receiptNumber === null) return;
    const others = unprinted.filter(({ receiptNumber }) => receiptNumber !== job.receiptNumber);
    unprinted = error === null ? others : [...others, job].slice(-MAX_UNPRINTED);
  }

  async function drain(): Promise<void> {
    isSending = true;
    // Even the encoding waits until the sale has had its reply.
    await new Promise((resolve) => setImmediate(resolve));
    for (let job = waiting[0]; job; job = waiting[0]) {
      try {
        await send(printer, await job.encode(printer), timeoutMs, dial);
        settle(job, null);
      } catch (error) {
        settle(job, (error as Error).message);
      }
      waiting.shift();
    }
    isSending = false;
  }

  function add(job: Job): void {
    if (waiting.length >= MAX_WAITING) settle(job, `${MAX_WAITING} receipts were already waiting for it.`);
    else waiting.push(job);
    if (!isSending) void drain();
  }

  return {
    add,
    retry() {
      for (const job of unprinted.splice(0)) add(job);
    },
    forgetUnprinted() {
      unprinted = [];
    },
    aimAt(changed) {
      printer = changed;
    },
    empty() {
      waiting.length = 0;
    },
    status: () => ({
      waiting: waiting.length,
      lastResult,
      unprinted: unprinted.flatMap(({ receiptNumber }) => receiptNumber ?? []),
    }),
  };
}
