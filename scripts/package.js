// Makes the packages that hold their own Node. docs/architecture.md has the options.
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { fail, root, run } from "./lib/run.js";
import { ensurePrograms } from "./lib/system.js";
import { layOutApp } from "./package/app.js";
import { buildDeb } from "./package/deb.js";
import { dependsOf } from "./package/depends.js";
import { openRuntime } from "./package/runtime.js";
import { buildTarball } from "./package/tarball.js";

// npm runs scripts in the checkout, wherever the command was typed.
const typedIn = process.env.INIT_CWD ?? process.cwd();

function readOptions() {
  try {
    const options = { node: { type: "string", multiple: true }, out: { type: "string" } };
    const { node = [], out } = parseArgs({ options }).values;
    return {
      nodes: node.map((path) => resolve(typedIn, path)),
      out: resolve(typedIn, out ?? join(root, "release")),
    };
  } catch {
    fail("Usage: npm run package -- [--node FOLDER_OR_TARBALL]... [--out FOLDER]");
  }
}

function writeChecksums(out) {
  const lines = readdirSync(out)
    .filter((name) => /^felt.*\.(deb|tar\.gz)$/.test(name))
    .sort()
    .map((name) => {
      const bytes = readFileSync(join(out, name));
      console.log(`${(bytes.length / 1e6).toFixed(1).padStart(7)} MB  ${relative(typedIn, join(out, name))}`);
      return `${createHash("sha256").update(bytes).digest("hex")}  ${name}\n`;
    });
  writeFileSync(join(out, "SHA256SUMS"), lines.join(""));
}

const { nodes, out } = readOptions();
if (process.platform !== "linux") fail("The packages are for Linux, and are built on it; Debian is best.");
ensurePrograms({ "dpkg-deb": "dpkg", readelf: "binutils", xz: "xz-utils" });
// What is packed must be readable by the service's user, whatever the builder's own umask.
process.umask(0o022);
const work = mkdtempSync(join(tmpdir(), "felt-package-"));
process.on("exit", () => rmSync(work, { recursive: true, force: true }));

if (nodes.length === 0)
  console.log(
    `No --node was given, so this packs the running Node, ${process.versions.node}, for ${process.arch} alone. A release takes the current LTS.`,
  );
const runtimes = (nodes.length > 0 ? nodes : [resolve(process.execPath, "../..")]).map((path) =>
  openRuntime(path, work),
);
if (new Set(runtimes.map(({ arch }) => arch)).size < runtimes.length)
  fail("Give one --node for each architecture.");

run(process.execPath, ["scripts/build.js"]);
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
mkdirSync(out, { recursive: true });

for (const runtime of runtimes) {
  console.log(`Packing Felt ${version} for ${runtime.arch} with Node ${runtime.version}.`);
  const app = join(work, `felt-${version}-linux-${runtime.arch}`);
  const binaries = layOutApp(app, runtime, work);
  buildDeb("felt", {
    version,
    architecture: runtime.debianArch,
    depends: dependsOf(binaries),
    extras: { "usr/lib/felt": app },
    work,
    out,
  });
  buildTarball(app, out);
}
const extras = { "usr/lib/felt-kiosk/mesh": join(root, "deploy/mesh") };
buildDeb("kiosk", { version, architecture: "all", extras, work, out });
writeChecksums(out);
