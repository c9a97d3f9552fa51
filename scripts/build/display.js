import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { root } from "../lib/run.js";

/** Page, script and styles together, without fonts. */
const MAX_GZIPPED_BYTES = 50_000;
const FONTS = {
  inter: "Inter",
  barlow: "Barlow",
  "roboto-slab": "Roboto Slab",
  "jetbrains-mono": "JetBrains Mono",
};
const FONT_WEIGHTS = [500, 700];

/** esbuild lowers object spread to a call that came with Chromium 54, and takes hold of it before our code runs. */
const SPREAD_SHIM = `Object.getOwnPropertyDescriptors = Object.getOwnPropertyDescriptors || function (object) {
  var all = {};
  Reflect.ownKeys(object).forEach(function (key) { all[key] = Object.getOwnPropertyDescriptor(object, key); });
  return all;
};`;

const output = join(root, "dist/public/display");

/** Writes a file under a name that changes with its content, since browsers keep it for good. Returns its address. */
function emit(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const hashed = name.replace(/\.\w+$/, `.${hash}$&`);
  writeFileSync(join(output, hashed), content);
  if (typeof content === "string") {
    writeFileSync(join(output, `${hashed}.gz`), gzipSync(content));
    writeFileSync(join(output, `${hashed}.br`), brotliCompressSync(content));
  }
  return `/display/${hashed}`;
}

/** A TV fetches only its theme's font, in the alphabets that it has to draw. */
function fontFaces([name, family]) {
  const folder = join(root, "node_modules/@fontsource", name);
  const ranges = JSON.parse(readFileSync(join(folder, "unicode.json"), "utf8"));
  return Object.entries(ranges)
    .flatMap(([subset, range]) =>
      FONT_WEIGHTS.map((weight) => {
        const file = `${name}-${subset}-${weight}-normal.woff2`;
        const url = emit(file, readFileSync(join(folder, "files", file)));
        return `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;src:url(${url}) format("woff2");unicode-range:${range}}`;
      }),
    )
    .join("");
}

async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(root, "src/display", entry)],
    tsconfig: join(root, "src/display/tsconfig.json"),
    bundle: true,
    minify: true,
    target: "chrome53",
    banner: { js: SPREAD_SHIM },
    write: false,
    logLevel: "warning",
  });
  return outputFiles[0].text;
}

export async function buildDisplay() {
  mkdirSync(output, { recursive: true });
  const script = await bundle("main.tsx");
  const styles = Object.entries(FONTS).map(fontFaces).join("") + (await bundle("styles/index.css"));
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Felt</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="${emit("tv.css", styles)}">
<script defer src="${emit("tv.js", script)}"></script>
<body></body>
</html>
`;
  const bytes = [page, script, styles].reduce((sum, text) => sum + gzipSync(text).length, 0);
  if (bytes > MAX_GZIPPED_BYTES)
    throw new Error(`The TV bundle is ${bytes} bytes gzipped, and may be ${MAX_GZIPPED_BYTES} at most.`);
  writeFileSync(join(output, "index.html"), page);
}
