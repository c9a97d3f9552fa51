import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../lib/run.js";
import { filesUnder } from "./stamp.js";
import { withoutReplies } from "./without-replies.js";

/** The CommonJS packages inside a bundle need what an ES module lacks. */
export const REQUIRE_BANNER =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

/** One wide character, in a pattern or a comment, makes V8 hold the whole source at two bytes each. */
function escapeWideCharacters(file) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/[\u0100-\uffff]/g, escape));
}

/** Lists the folder of each package that the bundles hold, for the list of licences. */
export const BUNDLED_PACKAGES = "dist/cli/bundled.json";

const ENTRIES = {
  felt: "src/cli/felt.ts",
  commands: "src/cli/commands.ts",
  worker: "src/cli/worker.ts",
  core: "src/cli/core/index.ts",
  host: "src/cli/core/host.ts",
  announcer: "src/leaf/features/network/announcer.ts",
};

/**
 * In these, what the source loads with `import()` takes no memory until then. Not in Core's: chunks do not keep the
 * order of imports, and its certificates' library needs a polyfill to come first.
 */
const SPLIT = ["commands", "worker"];

/**
 * What libraries bring for work that a venue never asks of them: Fastify's compilers, which only Core and the OpenAPI
 * document use, a route for each static file, and QR codes as PNG.
 */
const UNUSED_BY_A_VENUE = /^(@fastify\/(ajv|fast-json-stringify)-compiler|glob|pngjs)$/;

const withoutUnused = {
  name: "without-unused",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: UNUSED_BY_A_VENUE }, ({ path }) => ({ path, namespace: "unused" }));
    onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = {};" }));
  },
};

export async function buildServer(buildId) {
  const { version, dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  // Each by itself, or one would load the chunks that it shares with another, whole.
  const bundle = ([out, entry]) =>
    build({
      absWorkingDir: root,
      entryPoints: [{ in: entry, out }],
      outdir: "dist/cli",
      bundle: true,
      splitting: SPLIT.includes(out),
      // V8 keeps the source in memory. Names stay, for stack traces.
      minifyWhitespace: true,
      minifySyntax: true,
      lineLimit: 400,
      metafile: true,
      chunkNames: `${out}-[name]-[hash]`,
      platform: "node",
      format: "esm",
      target: "node20.19",
      // Only native modules stay outside the bundle, and they are the package's only dependencies.
      external: [...Object.keys(dependencies), "pg-native"],
      loader: { ".sql": "text", ".conf": "text" },
      define: { FELT_VERSION: JSON.stringify(version), FELT_BUILD: JSON.stringify(buildId) },
      banner: { js: REQUIRE_BANNER },
      plugins: out === "commands" ? [withoutReplies, withoutUnused] : [],
      logLevel: "warning",
    });
  const built = await Promise.all(Object.entries(ENTRIES).map(bundle));
  const inputs = built.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const packages = inputs.flatMap(
    (path) => /^(?:node_modules\/(?:@[^/]+\/)?[^/]+\/?)+(?=\/)/.exec(path) ?? [],
  );
  writeFileSync(join(root, BUNDLED_PACKAGES), JSON.stringify([...new Set(packages)].sort()));
  for (const file of filesUnder(join(root, "dist/cli"))) escapeWideCharacters(file);
}
