// The entry of a worker thread: it does one job and ends.
import { parentPort, workerData } from "node:worker_threads";

const { name, args } = workerData as { name: string; args: unknown[] };
// Loaded only when asked for, so that a calculation does not wait for a spreadsheet reader to start.
const { jobs } = await (name === "planPlayerImport"
  ? import("#leaf/features/imports/index.ts")
  : name === "readHistory" || name === "planPlayerList"
    ? import("#leaf/features/history-imports/index.ts")
    : ["makeBackup", "checkBackup", "swapBackup", "purgeBackup"].includes(name)
      ? import("#leaf/features/backups/index.ts")
      : import("#leaf/features/tools/index.ts"));
const job = (jobs as Record<string, unknown>)[name] as (...given: unknown[]) => unknown;
parentPort?.postMessage(await job(...args));
