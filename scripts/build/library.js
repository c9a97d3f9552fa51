import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../lib/run.js";
import { writeDeclarations } from "./declarations.js";
import { REQUIRE_BANNER } from "./server.js";

const output = join(root, "dist/library");

/** esbuild keeps all of an imported `z`, but only what is used of a namespace. That halves the engine. */
const shakeZod = {
  name: "shake-zod",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace('import { z } from "zod"', 'import * as z from "zod"'),
      loader: "ts",
    }));
  },
};

function bundle(entry, name, options) {
  return build({
    absWorkingDir: root,
    entryPoints: [`src/library/${entry}/index.ts`],
    outfile: join(output, entry, name),
    bundle: true,
    format: "esm",
    target: "es2022",
    logLevel: "warning",
    ...options,
  });
}

export async function buildLibrary() {
  await Promise.all([
    bundle("engine", "index.js", { plugins: [shakeZod] }),
    bundle("client", "index.js"),
    bundle("client", "node.js", {
      platform: "node",
      inject: ["scripts/build/node-socket.js"],
      banner: { js: REQUIRE_BANNER },
    }),
  ]);
  writeDeclarations(["engine", "client"], output);
}
