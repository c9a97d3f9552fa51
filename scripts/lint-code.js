// Runs ESLint on everything, a part at a time. In one process, the type information of all parts fills Node's heap.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fail, root, toolEnv } from "./lib/run.js";

/** The slowest first. */
const PARTS = [
  ["src/leaf", "src/core", "src/cli", "src/contract"],
  ["src/web", "src/core-web"],
  ["src/domain", "src/client", "src/library", "src/display"],
];
const AT_ONCE = 2;

const rest = [".", ...PARTS.flat().flatMap((folder) => ["--ignore-pattern", `${folder}/`])];
const waiting = [...PARTS, rest];

async function work() {
  let isClean = true;
  for (let part = waiting.shift(); part; part = waiting.shift()) {
    const options = { cwd: root, env: toolEnv, stdio: "inherit", shell: process.platform === "win32" };
    const [code] = await once(spawn("eslint", ["--max-warnings", "0", ...part], options), "exit");
    isClean &&= code === 0;
  }
  return isClean;
}

const results = await Promise.all(Array.from({ length: AT_ONCE }, work));
if (results.includes(false)) fail("ESLint failed; the cause is above.");
