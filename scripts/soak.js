// Plays accelerated tournaments to one TV, and fails if its memory is large or grows. See docs/performance.md.
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { fail } from "./lib/run.js";
import { furnish, playNight, VIEWS } from "./soak/nights.js";
import { openTv } from "./soak/tv.js";
import { startVenue } from "./soak/venue.js";
import { judge } from "./soak/verdict.js";

const SAMPLE_EVERY_MS = 2000;
/** Few, because a forced collection frees memory that the browser would have held a while longer. */
const COLLECTIONS = 16;
const NIGHTS_PER_OUTAGE = 4;

const { values } = parseArgs({ options: { minutes: { type: "string", default: "30" } } });
const minutes = Number(values.minutes);
if (!(minutes >= 2 && minutes <= 24 * 60)) fail("--minutes takes a number from 2 to 1440.");
if (!existsSync("/proc/self/smaps_rollup")) fail("The soak reads PSS from /proc, which takes Linux.");

const run = { memory: [], heap: [], missedViews: new Set([...VIEWS, "signage"]), faults: [] };
const ending = new AbortController();
process.once("SIGINT", () => ending.abort());

async function measure(venue, tv) {
  const startMs = performance.now();
  for (let share = 0; share < 1 && !ending.signal.aborted;) {
    await sleep(SAMPLE_EVERY_MS);
    share = (performance.now() - startMs) / (minutes * 60_000);
    const memory = tv.memory();
    run.memory.push({ share, ...memory });
    run.missedViews.delete(await venue.viewOnScreen());
    if (share * COLLECTIONS < run.heap.length + 1) continue;
    const heap = await tv.liveHeap();
    run.heap.push({ share: (run.heap.length + 0.5) / COLLECTIONS, ...heap });
    console.log(
      `${(share * minutes).toFixed(1).padStart(6)} min   PSS ${memory.pssMb.toFixed(1)} MB   heap ${heap.heapMb.toFixed(2)} MB   ${heap.nodes} nodes`,
    );
  }
}

async function play(venue, room) {
  for (let night = 1; !ending.signal.aborted; night++) {
    await playNight(venue, room, night, ending.signal);
    if (night % NIGHTS_PER_OUTAGE === 0) await venue.restart();
  }
}

const venue = await startVenue();
let tv;
try {
  tv = await openTv(`${venue.url}/tv`, (fault) => run.faults.push(fault));
  console.log(`${minutes} minutes of ${tv.version} at 1920x1080, on ${cpus().length} × ${cpus()[0]?.model}`);
  console.log(`On a blank page: PSS ${tv.blank.pssMb.toFixed(1)} MB`);
  const room = await furnish(venue);
  await Promise.all([play(venue, room), measure(venue, tv).finally(() => ending.abort())]);
} finally {
  ending.abort();
  await tv?.close();
  await venue.close();
}

const { lines, failures } = judge(run);
console.log([`${venue.commands()} commands`, ...lines].join("\n"));
if (failures.length > 0) fail(failures.join("\n"));
