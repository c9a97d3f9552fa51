import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const toolEnv = {
  ...process.env,
  PATH: join(root, "node_modules", ".bin") + delimiter + process.env.PATH,
};

/** Runs a program with the project's tools on the PATH, and says whether it succeeded. */
export function tryRun(command, args, options = {}) {
  const shell = process.platform === "win32";
  return (
    spawnSync(command, args, { cwd: root, stdio: "inherit", env: toolEnv, shell, ...options }).status === 0
  );
}

export function run(command, args, options) {
  if (!tryRun(command, args, options)) fail(`${[command, ...args].join(" ")} failed; the cause is above.`);
}

export function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}
