import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "../lib/run.js";

const web = join(root, "src/web");
const output = join(root, "dist/public");

/** What the pages under /play load, by Vite's manifest. The console's files are left out. */
function playFiles() {
  const chunks = JSON.parse(readFileSync(join(web, ".svelte-kit/output/client/.vite/manifest.json"), "utf8"));
  // The router, the root's layout and error page, and each route under /play.
  const isNeeded = (key) =>
    !key.includes("/nodes/") || /routes\/(play\/|\+)/.test(readFileSync(join(web, key), "utf8"));
  const keys = new Set(Object.keys(chunks).filter((key) => chunks[key].isEntry && isNeeded(key)));
  const files = new Set();
  for (const key of keys) {
    const { file, imports = [], css = [], assets = [] } = chunks[key];
    for (const each of imports) keys.add(each);
    for (const each of [file, ...css, ...assets.filter((asset) => /inter-latin-wght/.test(asset))])
      files.add(`/${each}`);
  }
  return [...files, "/icon.svg"].sort();
}

export function buildPlayWorker() {
  const files = playFiles();
  const hash = createHash("sha256");
  for (const file of ["index.html", ...files]) hash.update(readFileSync(join(output, file)));
  buildSync({
    entryPoints: [join(web, "features/play/install/worker.ts")],
    outfile: join(output, "play-worker.js"),
    define: {
      CACHE: JSON.stringify(`felt-play-${hash.digest("hex").slice(0, 12)}`),
      FILES: JSON.stringify(files),
    },
    bundle: true,
    minify: true,
    logLevel: "warning",
  });
}
