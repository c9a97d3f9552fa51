import { chmodSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/run.js";
import { copy } from "./files.js";
import { argon2Build, sqliteBinding } from "./native.js";

const PARTS = [
  "dist/cli",
  "dist/public",
  "dist/core-public",
  "deploy/caddy",
  "deploy/core",
  "deploy/mesh",
  "docs",
];

/** What runs of the packages that stay outside the bundle. Their licences are in dist/licences.txt. */
const MODULES = {
  "better-sqlite3": ["lib"],
  bindings: ["bindings.js"],
  "file-uri-to-path": ["index.js"],
  "@node-rs/argon2": ["index.js"],
};

/** Fills `app` with Felt and its Node. Returns the binaries in it. */
export function layOutApp(app, runtime, work) {
  const { name, version, type } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const part of PARTS) copy(join(root, part), join(app, part));
  writeFileSync(join(app, "package.json"), `${JSON.stringify({ name, version, type })}\n`);
  copy(join(root, "dist/licences.txt"), join(app, "licences/bundled.txt"));
  copy(runtime.licence, join(app, "licences/node.txt"));
  for (const [module, parts] of Object.entries(MODULES))
    for (const part of ["package.json", ...parts])
      copy(join(root, "node_modules", module, part), join(app, "node_modules", module, part));

  const platform = `linux-${runtime.arch}-gnu`;
  const argon2 = `argon2.${platform}.node`;
  const binaries = {
    node: runtime.binary,
    "node_modules/better-sqlite3/build/Release/better_sqlite3.node": sqliteBinding(runtime, work),
    [`node_modules/@node-rs/argon2/${argon2}`]: join(
      argon2Build(`@node-rs/argon2-${platform}`, work),
      argon2,
    ),
  };
  return Object.entries(binaries).map(([path, source]) => {
    copy(realpathSync(source), join(app, path));
    chmodSync(join(app, path), path === "node" ? 0o755 : 0o644);
    return join(app, path);
  });
}
