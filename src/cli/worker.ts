// The entry of a worker thread: it does one job and ends.
import { parentPort, workerData } from "node:worker_threads";

type Home = () => Promise<{ jobs: object }>;

const history: Home = () => import("#leaf/features/history-imports/index.ts");
const backups: Home = () => import("#leaf/features/backups/index.ts");

// Loaded only when asked for, so that a calculation does not wait for a spreadsheet reader to start.
const homes: Record<string, Home | undefined> = {
  planPlayerImport: () => import("#leaf/features/imports/index.ts"),
  ...{ readHistory: history, planPlayerList: history },
  ...{ makeBackup: backups, checkBackup: backups, swapBackup: backups, purgeBackup: backups },
  describeLeaf: () => import("#leaf/platform/http/openapi.ts"),
};

const { name, args } = workerData as { name: string; args: unknown[] };
const { jobs } = await (homes[name]?.() ?? import("#leaf/features/tools/index.ts"));
const job = (jobs as Record<string, unknown>)[name] as (...given: unknown[]) => unknown;
parentPort?.postMessage(await job(...args));
