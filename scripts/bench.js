// Runs every benchmark in bench/, or those named, each in a process of its own.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { bundle } from "./lib/bundle.js";
import { ensureInstalled } from "./lib/install.js";
import { root, run } from "./lib/run.js";

ensureInstalled();
const asked = process.argv.slice(2);
const names = readdirSync(join(root, "bench")).flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? []);

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names.filter((each) => asked.length === 0 || asked.includes(each)))
  run(process.execPath, [await bundle(`bench/${name}.ts`)], { shell: false });
