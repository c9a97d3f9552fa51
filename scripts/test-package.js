// Builds the packages, installs each, and plays a tournament on it. Arguments go to Vitest.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensureInstalled } from "./lib/install.js";
import { fail, root, run, tryRun } from "./lib/run.js";
import { ensurePrograms } from "./lib/system.js";

if (process.platform !== "linux" || process.arch !== "x64" || process.getuid() !== 0)
  fail("The packages' tests need root on an x64 Debian, for the throw-away system that they install into.");

ensureInstalled();
ensurePrograms({
  "aarch64-linux-gnu-g++": "g++-aarch64-linux-gnu",
  "qemu-aarch64-static": "qemu-user-static",
  "systemd-analyze": "systemd",
  "mkfs.ext4": "e2fsprogs",
  "dpkg-shlibdeps": "dpkg-dev",
  nft: "nftables",
  ccache: "ccache",
  shellcheck: "shellcheck",
});

const out = join(root, ".cache/package/release");
const report = join(root, ".cache/package/report.json");
for (const path of [out, report]) rmSync(path, { recursive: true, force: true });
run("npm", ["run", "package", "--", "--out", out]);

const reporters = ["--reporter=verbose", "--reporter=json", `--outputFile.json=${report}`];
const isGood = tryRun("vitest", [
  "run",
  "--config",
  "test/package/vitest.config.js",
  ...reporters,
  ...process.argv.slice(2),
]);
const { numPassedTests, numTotalTests, numPendingTests } = JSON.parse(readFileSync(report, "utf8"));
// Vitest skips the tests of a file whose set-up failed.
const skipped = isGood ? numPendingTests : 0;
console.log(
  `${numPassedTests} passed, ${numTotalTests - numPassedTests - skipped} failed${skipped ? `, ${skipped} skipped` : ""}`,
);
process.exit(isGood ? 0 : 1);
