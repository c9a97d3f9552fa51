export { knownPlayers } from "./known.ts";
export { jobs, planReading, readPlayerFile, type Preview } from "./plan-job.ts";
export { createImports } from "./routes.ts";
export { inTurn } from "./turn.ts";
export { importPlayers } from "./write.ts";
