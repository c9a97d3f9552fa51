import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tryLock, type Lock } from "#leaf/platform/storage/data-folder.ts";

const RETRY_MS = 100;

const tryTurn = (dataDir: string): Lock | null => tryLock(join(dataDir, "import.lock"));

export function isImporting(dataDir: string): boolean {
  const lock = tryTurn(dataDir);
  lock?.release();
  return lock === null;
}

/** Imports take turns, in the server and on the command line alike, so each sees all that the last one added. */
export async function inTurn<Result>(
  dataDir: string,
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    const lock = tryTurn(dataDir);
    if (lock) return work().finally(lock.release);
    await setTimeout(RETRY_MS, undefined, { signal });
  }
}
