// Lint, types and the first share of the tests, from a fresh clone. With `--long`, the rest of the tests.
import { run } from "./lib/run.js";
import { sharesOf } from "./lib/test-files.js";
import { ensureTestTools } from "./lib/test-tools.js";

const isLong = process.argv.includes("--long");
const shares = ["unit", "core", "browser"].map((suite) => [suite, sharesOf(suite)]);

ensureTestTools();
const startMs = performance.now();
run("npm", ["run", "build"]);
if (!isLong) run(process.execPath, ["scripts/check.js", "lint", "types"], { shell: false });
for (const [suite, { first, long }] of shares)
  run("npm", ["run", `test:${suite}`, "--", ...(isLong ? long : first)]);
run("npm", ["run", isLong ? "test:network" : "test:power"]);

const minutes = ((performance.now() - startMs) / 60_000).toFixed(1);
console.log(`Passed in ${minutes} minutes.${isLong ? "" : " `npm run test:long` runs the slower tests."}`);
