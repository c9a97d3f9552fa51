// Which tests `npm test` runs in its ten minutes. Every other test file is the share of `npm run test:long`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./run.js";

const named = (folder, names) => names.split(" ").map((name) => `test/${folder}/${name}.test.ts`);

/** Beginnings of paths. */
const FIRST = {
  unit: [
    "src/",
    "test/docs.test.ts",
    "test/frozen/",
    "test/promises/",
    ...named("crash", "kill upgrade wall-clock"),
    ...named("privacy", "public-views"),
    ...named("simulation", "venue takeover"),
  ],
  core: named("core", "first-night frozen link-restore tenancy-sql"),
  browser: named("browser", "night taps drawers money palette tv tv-clock"),
};

/** The folders of test/ that are not the unit suite's. */
export const OWN_SUITES = ["browser", "core", "network", "package", "power"];

function filesOf(suite) {
  const suiteOf = (file) => OWN_SUITES.find((name) => file.startsWith(`test/${name}/`)) ?? "unit";
  return ["src", "test"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".test.ts") && !file.includes("/.") && suiteOf(file) === suite);
}

/** A suite's tests in two shares, as arguments for its runner. */
export function sharesOf(suite) {
  const [files, first] = [filesOf(suite), FIRST[suite]];
  const stale = first.find((start) => !files.some((file) => file.startsWith(start)));
  if (stale) fail(`scripts/lib/test-files.js names ${stale}, and there is no such test.`);
  return { first, long: files.filter((file) => !first.some((start) => file.startsWith(start))) };
}
