// Installs what is missing and builds each part whose sources have changed. `--venue` leaves out what only packages need.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stampOf } from "./build/stamp.js";
import { ensureInstalled } from "./lib/install.js";
import { root } from "./lib/run.js";

ensureInstalled();

const shared = ["src/domain", "src/contract", "src/client"];
const buildId = stampOf(["src", "deploy/core"]);
const parts = [
  {
    name: "console",
    stamp: stampOf([...shared, "src/web"]),
    output: "dist/public/_app",
    build: async () => (await import("./build/web.js")).buildWeb(),
  },
  {
    name: "TV",
    stamp: stampOf([...shared, "src/display"]),
    output: "dist/public/display",
    build: async () => (await import("./build/display.js")).buildDisplay(),
  },
  {
    name: "pages of Core",
    stamp: stampOf([...shared, "src/web/ui", "src/web/platform", "src/core-web"]),
    output: "dist/core-public",
    build: async () => (await import("./build/web.js")).buildCoreWeb(),
  },
  {
    name: "server",
    stamp: buildId,
    output: "dist/cli",
    build: async () => (await import("./build/server.js")).buildServer(buildId),
  },
];
if (!process.argv.includes("--venue")) {
  parts.push(
    {
      name: "library",
      stamp: stampOf([...shared, "src/library"]),
      output: "dist/library",
      build: async () => (await import("./build/library.js")).buildLibrary(),
    },
    {
      name: "list of licences",
      stamp: buildId,
      output: "dist/licences.txt",
      build: async () => (await import("./build/licences.js")).buildLicences(),
    },
  );
}

mkdirSync(join(root, "dist/.stamps"), { recursive: true });
for (const { name, stamp, output, build } of parts) {
  const stampFile = join(root, "dist/.stamps", name);
  if (existsSync(join(root, output)) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp)
    continue;
  console.error(`Building the ${name}.`);
  rmSync(stampFile, { force: true });
  rmSync(join(root, output), { recursive: true, force: true });
  await build();
  writeFileSync(stampFile, stamp);
}
