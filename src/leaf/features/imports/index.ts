export { knownPlayers } from "./known.ts";
export { jobs, planPlayerImport, planReading, readPlayerFile, type Preview } from "./plan-job.ts";
export { createImports } from "./routes.ts";
export { inTurn, isImporting } from "./turn.ts";
export { createUploads, explainStop, PAUSE_MS, type Running } from "./uploads.ts";
export { importPlayers } from "./write.ts";
