// Plays seeded tournaments of every format on the pure engine, and fails if any breaks a rule. See docs/reliability.md.
import { fork } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { bundle } from "./lib/bundle.js";
import { ensureInstalled } from "./lib/install.js";
import { fail } from "./lib/run.js";

const SEEDS_PER_RANGE = 60;
const PROGRESS_EVERY_MS = 15_000;
const MAX_FAILURES = 20;

const defaults = { runs: 100_000, from: 1, processes: availableParallelism() };
const { values } = parseArgs({
  options: Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: "string" }])),
});
const [runs, first, processes] = Object.entries(defaults).map(([name, usual]) => {
  const value = Number(values[name] ?? usual);
  return Number.isSafeInteger(value) && value > 0 ? value : fail(`--${name} takes a whole number from 1.`);
});

ensureInstalled();
const program = await bundle("test/simulation/long-run.ts");
const formats = {};
const total = { played: 0, failed: 0, cpuSeconds: 0 };
let nextSeed = first;

function record({ played, failures, cpuSeconds }) {
  for (const { format, accepted, refused } of played) {
    const row = (formats[format] ??= { tournaments: 0, accepted: 0, refused: 0 });
    row.tournaments++;
    row.accepted += accepted;
    row.refused += refused;
  }
  for (const failure of failures) console.error(`${failure}\n`);
  total.played += played.length;
  total.failed += failures.length;
  total.cpuSeconds += cpuSeconds;
}

function work() {
  // The engine makes much short-lived garbage, which a larger young generation collects less often.
  const child = fork(program, { execArgv: [...process.execArgv, "--max-semi-space-size=32"] });
  let from;
  function sendRange() {
    if (nextSeed >= first + runs || total.failed >= MAX_FAILURES) return child.disconnect();
    from = nextSeed;
    nextSeed = Math.min(from + SEEDS_PER_RANGE, first + runs);
    child.send({ from, to: nextSeed });
  }
  child.on("message", record).on("message", sendRange);
  sendRange();
  return new Promise((resolve) =>
    child.on("exit", (code) => (code === 0 ? resolve() : fail(`A process died on a seed from ${from} on.`))),
  );
}

const progress = () =>
  `${total.played} of ${runs} tournaments, ${total.failed} failed, in ${Math.round(total.cpuSeconds)} s of CPU`;

console.log(
  `Node ${process.versions.node}, ${processes} processes on ${cpus().length} × ${cpus()[0]?.model}`,
);
setInterval(() => console.log(progress()), PROGRESS_EVERY_MS).unref();
await Promise.all(Array.from({ length: processes }, work));
console.table(formats);
if (total.failed > 0) fail(progress());
console.log(progress());
