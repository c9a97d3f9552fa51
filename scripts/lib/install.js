// Runs before anything is installed, so it may use Node alone.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, tryRun } from "./run.js";

function packagesIn(lockFile) {
  try {
    return JSON.parse(readFileSync(join(root, lockFile), "utf8")).packages;
  } catch {
    return {};
  }
}

function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const matchesLock = Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
  // SQLite's binding is compiled for one version of Node.
  const loadSqlite = ["-e", "new (require('better-sqlite3'))(':memory:')"];
  return matchesLock && tryRun(process.execPath, loadSqlite, { stdio: "ignore", shell: false });
}

export function ensureInstalled() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Felt needs Node 20.19 or later, and this is ${process.versions.node}.`);
  if (isInstalled()) return;
  console.error("Installing Felt's parts. Where SQLite has to be compiled, this takes about two minutes.");
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"]);
}
