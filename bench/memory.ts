import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bust, buyIn, logIn, openTournament, tablesOf } from "../test/support/api.ts";
import { serveFelt } from "../test/support/process.ts";
import { bigVenue } from "./lib/big-venue.ts";
import { memoryOf } from "./lib/cost.ts";
import { median, printFigures } from "./lib/figures.ts";
import { serveBare } from "./lib/sockets/bare.ts";
import { crowdAt } from "./lib/sockets/crowd.ts";

const SETTLE_MS = 20_000;
const HOUR_MS = 10_000;

/** A network of its own, so that the announcing of `felt.local` reaches nobody. */
const ALONE = ["unshare", "--net", "sh", "-c"].concat(
  'ip link add lan type veth peer lan2 && ip address add 192.168.9.2/24 dev lan && for link in lo lan lan2; do ip link set $link up; done && exec "$@"',
  "sh",
);

/** How the .deb and the Dockerfile have the C library give back what a thread has freed. */
const AS_PACKAGED = { MALLOC_ARENA_MAX: "1", MALLOC_TRIM_THRESHOLD_: "131072" };

const folder = mkdtempSync(join(tmpdir(), "felt-bench-"));
const running = [];
let allocator;
const keep = (server) => (running.push(server), server);

/** On its second start, so that it has made no first PIN. */
async function serveAgain(name, env = {}, options = {}) {
  const DATA_DIR = join(folder, name);
  await (await serveFelt({ DATA_DIR })).kill("SIGTERM");
  return keep(await serveFelt({ DATA_DIR, ...allocator, ...env }, ["serve"], options));
}

async function atRest(how) {
  const { id } = await bigVenue(join(folder, "big"));
  const topic = `tournaments/${id}`;
  const [empty, big] = [await serveAgain("empty"), await serveAgain("big")];
  const canAnnounce = spawnSync(ALONE[0], [...ALONE.slice(1), "true"]).status === 0;
  const named =
    canAnnounce && (await serveAgain("named", { ADDR: ":0", FELT_NAME: "felt" }, { under: ALONE }));
  const { views } = await (await fetch(`${big.url}/api/v1/views?topic=${topic}`)).json();
  const bare = keep(await serveBare(folder, views[0]));
  const row = (work, { pid }, max, field?) => ({
    work,
    max,
    value: memoryOf(pid, field),
    baseline: memoryOf(bare.pid, field),
  });
  await sleep(SETTLE_MS);
  const rows = [
    row("Idle, empty", empty, 100),
    row("  of which Node's own program", empty, undefined, "RssFile"),
    ...(named ? [row("Idle, answering to felt.local", named, 100)] : []),
    row("Idle, 50,000 players, an event of 1,000 running", big, 100),
  ];
  const crowds = [big, bare].map(({ url }) => crowdAt(url, topic, 1000));
  for (const crowd of crowds) await crowd.join();
  const api = await logIn(big.url);
  for (let turn = 0; turn < 100; turn++) {
    await api.call(`POST /tournaments/{id}/clock/${turn % 2 ? "resume" : "pause"}`, { id });
    await (await fetch(bare.url, { method: "POST" })).text();
    await sleep(50);
  }
  rows.push(row("The same, with 1,000 sockets, after 100 commands", big, 140));
  for (const crowd of crowds) crowd.drop();
  printFigures(`RSS in MB, ${how}, beside a bare server with ws and SQLite`, rows);
  if (!named) console.log("Answering to felt.local was not measured: that takes root and iproute2.");
}

/** Each hour, 45 new players play a tournament to its end, watched by 1,000 phones that all connect afresh. */
async function aDay(how) {
  const env = {
    HURRY: String(3_600_000 / HOUR_MS),
    NODE_OPTIONS: `--import ${resolve("bench/lib/hurried.js")}`,
  };
  const { url, pid } = await serveAgain("day", env);
  const api = await logIn(url);
  const hours = [];
  for (let hour = 1; hour <= 12; hour++) {
    const { id } = await openTournament(api, { tables: tablesOf(5) });
    const phones = crowdAt(url, `tournaments/${id}`, 1000);
    await phones.join();
    const entries = [];
    while (entries.length < 45) entries.push(await buyIn(api, id, `Player ${hour}-${entries.length}`));
    await api.call("POST /tournaments/{id}/start", { id });
    await api.call("POST /tournaments/{id}/registration/close", { id });
    process.kill(pid, "SIGUSR2");
    const startMs = performance.now();
    const samples = [];
    while (entries.length > 1) {
      await sleep(startMs + (HOUR_MS * (46 - entries.length)) / 44 - performance.now());
      samples.push(memoryOf(pid));
      await bust(api, id, entries.pop(), entries[0]);
    }
    process.kill(pid, "SIGUSR2");
    hours.push(median(samples));
    phones.drop();
  }
  const meanOf = (from) => (hours[from - 1] + hours[from] + hours[from + 1]) / 3;
  printFigures(`RSS in MB through a 12-hour day, ${how}, beside hours 4 to 6`, [
    { work: "Hours 10 to 12", value: meanOf(10), baseline: meanOf(4), max: 140, maxRatio: 1.05 },
  ]);
  console.log(`Each hour's median: ${hours.map(Math.round).join(" ")}`);
}

try {
  for (const [how, settings] of Object.entries({ "from a checkout": {}, "as packaged": AS_PACKAGED }))
    for (const part of [atRest, aDay]) {
      if (process.env.ONLY && process.env.ONLY !== part.name) continue;
      allocator = settings;
      await part(how);
      for (const server of running.splice(0)) await server.kill();
      for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
    }
} finally {
  for (const server of running) await server.kill();
  rmSync(folder, { recursive: true });
}
