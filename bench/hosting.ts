import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { addHosted, serveHost } from "../test/core/support/hosts.ts";
import { coreFolder, join as joinCore, serveCore, synced } from "../test/core/support/process.ts";
import { logIn, openTournament } from "../test/support/api.ts";
import { serveFelt } from "../test/support/process.ts";
import { percentile } from "./lib/figures.ts";

const VENUES = Number(process.env.VENUES ?? 500);
const [PLAYERS, ONE_PLAYS_IN, AT_ONCE, IDLE_SECONDS, BUDGET_MB] = [10, 5, 4, 60, 600];

type Hosted = Awaited<ReturnType<typeof addHosted>> & { tournamentId?: string };

function megabytes(pid: number | undefined, field: "VmRSS" | "VmHWM"): number {
  const [, kb] = new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8")) ?? [];
  return Math.round((Number(kb) * 1024) / 1e6);
}

/** In Linux's ticks, which are hundredths of a second. */
function cpuTicks(pid: number | undefined): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /, "").split(" ").slice(11);
  return Number(user) + Number(system);
}

const rows: Record<string, object> = {};
async function note(name: string, pid: number | undefined, idleSeconds = 0): Promise<number> {
  const before = cpuTicks(pid);
  await sleep(idleSeconds * 1000);
  const idle = idleSeconds > 0 && {
    "Idle, % of a core": Number(((cpuTicks(pid) - before) / idleSeconds).toFixed(1)),
  };
  rows[name] = { "RSS, MB": megabytes(pid, "VmRSS"), "Peak, MB": megabytes(pid, "VmHWM"), ...idle };
  return megabytes(pid, "VmHWM");
}

async function forEach<Item>(items: Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  const queue = items.values();
  const drain = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, drain));
}

const { dir, remove } = coreFolder();
const DATA_DIR = mkdtempSync(join(tmpdir(), "felt-bench-"));
const core = await serveCore({ CORE_DIR: dir });
const [, CORE_LINK_URL] = /Venues +(\S+)/.exec(core.output.stdout) ?? [];
const hostEnv = { CORE_DIR: dir, CORE_LINK_URL, CORE_HOST_IDLE_SECONDS: "86400" };
const hosts = async (): Promise<{ name: string; open: number; playing: number }[]> =>
  (await core.admin.call("GET /admin/hosts")).items;
const stops: (() => unknown)[] = [];

try {
  // The host that came with Core makes way for one that can be restarted.
  while ((await hosts()).length === 0) await sleep(200);
  process.kill(Number((await hosts())[0]?.name.split(" ").at(-1)));
  while ((await hosts()).length > 0) await sleep(200);

  const empty = spawn(process.execPath, ["-e", "console.log(); process.stdin.resume()"]);
  await once(empty.stdout, "data");
  await note("Node, doing nothing", empty.pid);
  empty.kill();

  const box = await serveFelt({ DATA_DIR });
  stops.push(box.kill);
  const onBox = await logIn(box.url);
  await joinCore(core.admin, onBox, "Box");
  await openTournament(onBox, { players: PLAYERS, start: true });
  await note("One venue on a box, playing", box.pid, IDLE_SECONDS / 3);
  await box.kill();

  let host = await serveHost(hostEnv);
  stops.push(() => host.kill());
  await note("A host with no venue", host.pid, IDLE_SECONDS / 6);

  const venues: Hosted[] = [];
  const watch = async ({ hostName, tournamentId }: Hosted): Promise<void> => {
    if (!tournamentId) return;
    const url = `${host.url.replace("http", "ws")}/api/v1/live?topic=tournaments/${tournamentId}`;
    await once(
      new WebSocket(url, { headers: { host: hostName } }).on("error", () => undefined),
      "message",
    );
  };
  async function noteAll(name: string): Promise<number> {
    await forEach(venues, (venue) => synced(venue.via(host)));
    const peak = await note(name, host.pid, IDLE_SECONDS);
    const [{ open, playing } = {}] = await hosts();
    if (open !== VENUES || playing !== Math.ceil(VENUES / ONE_PLAYS_IN))
      throw new Error(`${open} venues are open and ${playing} playing. ${host.output.stderr}`);
    return peak;
  }

  await forEach([...Array(VENUES).keys()], async (number) => {
    const venue: Hosted = await addHosted(core.admin, host, `Venue ${number}`);
    const start = number % ONE_PLAYS_IN === 0;
    const { id } = await openTournament(venue.api, { players: PLAYERS, start });
    if (start) venue.tournamentId = id;
    await watch(venue);
    venues.push(venue);
  });
  const peaks = [await noteAll(`${VENUES} venues, made and used`)];

  await host.kill("SIGTERM");
  const restartedMs = performance.now();
  host = await serveHost(hostEnv);
  while (((await hosts())[0]?.playing ?? 0) < VENUES / ONE_PLAYS_IN) await sleep(200);
  const backSeconds = (performance.now() - restartedMs) / 1000;
  const openingMs: number[] = [];
  for (const venue of venues) {
    const beganMs = performance.now();
    await venue.via(host).call("GET /tournaments");
    if (!venue.tournamentId) openingMs.push(performance.now() - beganMs);
    await watch(venue);
  }
  peaks.push(await noteAll("The same, after a restart"));

  const at = (share: number): string => percentile(openingMs, share).toFixed(0);
  console.log(
    `Each venue is linked to Core and has ${PLAYERS} entries; one in ${ONE_PLAYS_IN} has a running clock and a TV.`,
  );
  console.table(rows);
  console.log(
    `A resting venue answers its first request in ${at(0.5)} ms (median), ${at(0.99)} ms (99th percentile).`,
  );
  console.log(`After a restart, every game is open again in ${backSeconds.toFixed(1)} s.`);
  if (Math.max(...peaks) >= BUDGET_MB) throw new Error(`The host passed its budget of ${BUDGET_MB} MB.`);
} finally {
  for (const stop of stops) await stop();
  await core.kill();
  remove();
  rmSync(DATA_DIR, { recursive: true, force: true });
}
