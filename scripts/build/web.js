import { cpSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../lib/run.js";
import { buildPlayWorker } from "./play-worker.js";

function buildSite(source, output) {
  const cwd = join(root, source);
  run("vite", ["build", "--logLevel", "warn"], { cwd, stdio: ["ignore", "ignore", "inherit"] });
  cpSync(join(cwd, ".svelte-kit/site"), join(root, output), { recursive: true });
}

export function buildWeb() {
  buildSite("src/web", "dist/public");
  buildPlayWorker();
}

export const buildCoreWeb = () => buildSite("src/core-web", "dist/core-public");
