import { cpSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../lib/run.js";
import { buildPlayWorker } from "./play-worker.js";

export function buildWeb() {
  const cwd = join(root, "src/web");
  run("vite", ["build", "--logLevel", "warn"], { cwd, stdio: ["ignore", "ignore", "inherit"] });
  cpSync(join(cwd, ".svelte-kit/site"), join(root, "dist/public"), { recursive: true });
  buildPlayWorker();
}
