import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { fail, root, toolEnv } from "./run.js";

async function tryCommand(name, [program, ...args]) {
  const startMs = performance.now();
  const shell = process.platform === "win32" && program !== process.execPath;
  const child = spawn(program, args, { cwd: root, env: toolEnv, stdio: ["ignore", "pipe", "pipe"], shell });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (piece) => output.push(piece));
  const [code] = await once(child, "close");
  process.stdout.write(Buffer.concat(output));
  console.log(
    `${name} ${code === 0 ? "passed" : "FAILED"} in ${Math.round((performance.now() - startMs) / 1000)} s.`,
  );
  return code === 0;
}

/** Runs named commands, one to a core and in the order given, and prints each one's output whole. Fails if any does. */
export async function runSideBySide(commands) {
  const [waiting, failed] = [Object.entries(commands), []];
  async function work() {
    for (let next = waiting.shift(); next; next = waiting.shift())
      if (!(await tryCommand(...next))) failed.push(next[0]);
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) fail(`${failed.join(" and ")} failed; the cause is above.`);
}
