// Cuts a venue's power, as far as software can. See docs/reliability.md.
import { existsSync } from "node:fs";
import { ensureInstalled } from "./lib/install.js";
import { run, tryRun } from "./lib/run.js";
import { ensurePrograms } from "./lib/system.js";

/** However the tests end, every process in here ends too, and with the last go the mounts and their loop devices. */
const APART = ["--mount", "--pid", "--kill-child", "--mount-proc"];

function obstacle() {
  if (process.platform !== "linux") return "they need Linux's loop devices";
  if (process.getuid() !== 0) return "only root may mount a file as a disk";
  if (!tryRun("unshare", [...APART, "true"], { stdio: "ignore" }))
    return "this system allows no mount namespaces";
  const hasLoop = existsSync("/dev/loop-control") && tryRun("losetup", ["--find"], { stdio: "ignore" });
  return hasLoop ? null : "this system has no free loop device";
}

const why = obstacle();
if (why) console.log(`The power cuts were skipped: ${why}.`);
else {
  ensureInstalled();
  ensurePrograms({ "mkfs.ext4": "e2fsprogs" });
  run("npm", ["run", "build", "--", "--venue"]);
  run("unshare", [
    ...APART,
    "vitest",
    "run",
    "--config",
    "test/power/vitest.config.js",
    ...process.argv.slice(2),
  ]);
}
