import { join } from "node:path";
import { root } from "./run.js";

/** Makes one file that Node can run out of a TypeScript program, under .cache, and gives its path. */
export async function bundle(entry) {
  const { build } = await import("esbuild");
  const outfile = join(root, ".cache", entry.replace(/\.ts$/, ".js"));
  await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    loader: { ".sql": "text", ".conf": "text" },
  });
  return outfile;
}
