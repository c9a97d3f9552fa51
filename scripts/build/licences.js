// The licences of all that the bundles may hold: each package that the sources import, and whatever those depend on.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/run.js";
import { BUNDLED_PACKAGES } from "./server.js";
import { filesUnder } from "./stamp.js";

const IMPORT = /(?:from|import|url)\s*\(?["'](?:[./]*node_modules\/)?((?:@[\w.-]+\/)?\w[\w.-]*)/g;
/** The build puts these in, with no import in the sources. */
const ADDED = /^(@fontsource\/|@sveltejs\/kit$)/;
/** Their dependencies only run at build or install time. */
const LEAVES = ["@sveltejs/kit", "prebuild-install"];

function bundledPaths() {
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const imported = filesUnder(join(root, "src"))
    .filter((file) => /\.(tsx?|svelte|css)$/.test(file))
    .flatMap((file) => [...readFileSync(file, "utf8").matchAll(IMPORT)].map((match) => match[1]));
  const direct = Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies });
  const paths = new Set(
    direct
      .filter((name) => imported.includes(name) || ADDED.test(name))
      .map((name) => `node_modules/${name}`),
  );
  // As Node looks for it: in the package's own node_modules, and then in each above.
  const locate = (name, from) => {
    const path = `${from && `${from}/`}node_modules/${name}`;
    return path in packages || !from
      ? path
      : locate(name, from.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, ""));
  };
  for (const path of paths)
    if (!LEAVES.some((name) => path === `node_modules/${name}`))
      for (const name of Object.keys(packages[path].dependencies ?? {})) paths.add(locate(name, path));
  // A package may take in another without depending on it.
  for (const path of JSON.parse(readFileSync(join(root, BUNDLED_PACKAGES), "utf8"))) paths.add(path);
  return [...paths].sort();
}

function noticeOf(path) {
  const folder = join(root, path);
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[sc]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  const by = author ? `, by ${author.name ?? author}` : "";
  return `==== ${name} ${version} (${license ?? "see below"})${by}\n\n${texts.join("\n\n") || "Its package holds no licence file, so the standard text of that licence applies."}\n\n`;
}

export function buildLicences() {
  const notices = bundledPaths()
    .filter((path) => existsSync(join(root, path)))
    .map(noticeOf);
  const preface =
    "Felt is built with the packages below, unchanged. npm has the source of each, by its name and version.\nSQLite itself is in the public domain.\n\n";
  writeFileSync(join(root, "dist/licences.txt"), preface + [...new Set(notices)].join(""));
}
