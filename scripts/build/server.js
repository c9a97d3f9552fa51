import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../lib/run.js";

/** The CommonJS packages inside a bundle need what an ES module lacks. */
export const REQUIRE_BANNER =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

/** One wide character, in a pattern or a comment, makes V8 hold the whole source at two bytes each. */
function escapeWideCharacters(file) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/[\u0100-\uffff]/g, escape));
}

export async function buildServer(buildId) {
  const { version, dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  await build({
    absWorkingDir: root,
    entryPoints: [
      "src/cli/felt.ts",
      "src/cli/commands.ts",
      "src/cli/worker.ts",
      { in: "src/cli/core/index.ts", out: "core" },
      { in: "src/cli/core/host.ts", out: "host" },
      { in: "src/leaf/features/network/announcer.ts", out: "announcer" },
    ],
    outdir: "dist/cli",
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20.19",
    // Only native modules stay outside the bundle, and they are the package's only dependencies.
    external: [...Object.keys(dependencies), "pg-native"],
    loader: { ".sql": "text", ".conf": "text" },
    define: { FELT_VERSION: JSON.stringify(version), FELT_BUILD: JSON.stringify(buildId) },
    banner: { js: REQUIRE_BANNER },
    logLevel: "warning",
  });
  escapeWideCharacters(join(root, "dist/cli/host.js"));
}
