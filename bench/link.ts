import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join as joinPath, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { coreFolder, join, serveCore } from "../test/core/support/process.ts";
import { logIn, openTournament } from "../test/support/api.ts";
import { serveFelt } from "../test/support/process.ts";
import { percentile, rounded } from "./lib/figures.ts";

const [ROUNDS, STARTS, BACKLOG, PLAYERS] = [600, 7, 100_000, 50_000];

const folder = mkdtempSync(joinPath(tmpdir(), "felt-bench-"));
const running = new Set<{ kill: () => Promise<unknown> }>();
const at = (values: number[], share: number): number => rounded(percentile(values, share));

async function serve(name: string, options = {}) {
  const felt = await serveFelt({ DATA_DIR: joinPath(folder, name) }, ["serve"], options);
  running.add(felt);
  return felt;
}

/** A venue with a running clock. `alter` is SQL for its file, which it is stopped for. */
async function prepare(name: string, admin?: unknown, alter?: (db: Sqlite.Database) => void) {
  const first = await serve(name);
  const setUp = await logIn(first.url);
  const { id } = await openTournament(setUp, { players: 9, start: true });
  if (admin) await join(admin, setUp, name);
  await first.kill("SIGTERM");
  const db = new Sqlite(joinPath(folder, name, "felt.db"));
  alter?.(db);
  db.close();
  return async function start() {
    const api = await logIn((await serve(name)).url);
    let turns = 0;
    async function command(): Promise<number> {
      const startMs = performance.now();
      await api.call(`POST /tournaments/{id}/clock/${turns++ % 2 ? "resume" : "pause"}`, { id });
      return performance.now() - startMs;
    }
    return { name, command, link: async () => (await api.call("GET /core")).core };
  };
}

/** The venues take turns, so whatever else the machine does falls on all alike. */
async function race(venues, isOver: (round: number) => boolean | Promise<boolean>): Promise<void> {
  const waits = venues.map((): number[] => []);
  for (let round = 0; !(await isOver(round)); round++) {
    for (const step of venues.keys()) {
      const which = (round + step) % venues.length;
      waits[which].push(await venues[which].command());
      await sleep(10);
    }
  }
  const rows = [];
  for (const [which, { name, link }] of venues.entries()) {
    const [median, p99, worst] = [0.5, 0.99, 1].map((share) => at(waits[which], share));
    const state = (await link())?.state ?? "none";
    rows.push({ venue: name, link: state, commands: waits[which].length, median, p99, worst });
  }
  console.table(rows);
}

function addBacklog(db: Sqlite.Database): void {
  const counting = (count: number): string =>
    `WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < ${count})`;
  const sql =
    "SELECT group_concat(name) FROM pragma_table_info('players') WHERE name NOT IN ('serial', 'id', 'card_code')";
  const columns = db.prepare(sql).pluck().get();
  db.exec(`
    ${counting(PLAYERS)} INSERT INTO players (id, card_code, ${columns})
    SELECT 'p' || n, 'c' || n, ${columns} FROM each, (SELECT * FROM players LIMIT 1);
    ${counting(BACKLOG)} INSERT INTO journal (epoch, event_id, stream, type, schema_version, command_id, at_ms, payload)
    SELECT epoch, 'e' || n, 'player:p' || (1 + n % ${PLAYERS}), type, schema_version, 'c' || n, at_ms, payload
    FROM each, (SELECT * FROM journal WHERE stream LIKE 'player:%' LIMIT 1)`);
}

async function measureStarts(): Promise<void> {
  const { BASELINE } = process.env;
  const builds = [{ build: "this" }, ...(BASELINE ? [{ build: "baseline", script: resolve(BASELINE) }] : [])];
  const found = builds.map(() => ({ ms: [] as number[], megabytes: [] as number[] }));
  // The first start makes the folder, and is not counted.
  for (let round = 0; round <= STARTS; round++) {
    for (const [which, { build, ...options }] of builds.entries()) {
      const startMs = performance.now();
      const felt = await serve(`start-${build}`, options);
      const ms = performance.now() - startMs;
      await sleep(2000);
      const kilobytes = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${felt.pid}/status`, "utf8"))[1]);
      await felt.kill("SIGTERM");
      if (round > 0) found[which].ms.push(ms);
      if (round > 0) found[which].megabytes.push(kilobytes / 1024);
    }
  }
  console.log(
    `\nA venue that stands alone: medians of ${STARTS} starts. BASELINE=FILE adds another build's felt.js.`,
  );
  console.table(
    builds.map(({ build }, which) => ({
      build,
      "start, ms": Math.round(at(found[which].ms, 0.5)),
      "RSS 2 s later, MB": at(found[which].megabytes, 0.5),
    })),
  );
}

async function listening(onSocket) {
  const server = createServer(onSocket).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `https://127.0.0.1:${server.address().port}`;
  return (db: Sqlite.Database) => db.prepare("UPDATE core_link SET url = ?").run(url);
}

const { dir, remove } = coreFolder();
let core;
try {
  if (process.platform === "linux") await measureStarts();
  core = await serveCore({ CORE_DIR: dir });
  const refusing = await listening((socket) => socket.resetAndDestroy());
  const silent = await listening((socket) => socket.on("error", () => undefined).unref());
  const venues = [];
  for (const start of [
    await prepare("stands alone"),
    await prepare("Core refuses", core.admin, refusing),
    await prepare("Core is silent", core.admin, silent),
    await prepare("in step", core.admin),
  ])
    venues.push(await start());
  console.log("\nPausing and resuming a clock, in ms");
  await race(venues, (round) => round === ROUNDS);

  const draining = await (await prepare("draining", core.admin, addBacklog))();
  const startMs = performance.now();
  console.log(`\nThe same while ${BACKLOG} events and ${PLAYERS} players go up, to a Core on this machine`);
  await race([venues[0], draining], async (round) => {
    const { behind, check } = round % 10 === 9 ? await draining.link() : {};
    return behind?.events < 10 && check.headline === "In step with Core";
  });
  console.log(`They took ${((performance.now() - startMs) / 1000).toFixed(1)} s.`);
} finally {
  for (const felt of running) await felt.kill();
  await core?.kill();
  remove();
  rmSync(folder, { recursive: true });
}
