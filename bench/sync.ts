import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import pg from "pg";
import { makeSignInCode } from "#core/features/admins/index.ts";
import { startLocalServers } from "#core/local/index.ts";
import { openDatabase } from "#core/platform/storage/database.ts";
import { coreFolder, serveCore, signIn } from "../test/core/support/process.ts";
import { recordNights } from "./lib/sync/nights.ts";
import { cpuMsOf, residentKbOf } from "./lib/sync/usage.ts";
import { inParallel, serveVenues } from "./lib/sync/venues.ts";

const [VENUES, BACKLOG, TRICKLED] = [500, 100_000, 4];

/** The same rows in a table with the same indexes, with no broker, check, policy or replay. */
async function insertBare(pool: pg.Pool, nights): Promise<number> {
  const rows = nights.flatMap((night) => night.rows);
  const each = BACKLOG / VENUES;
  const fields = ["epoch", "stream", "type", "command_id", "operator_id", "device_id", "payload"];
  await inParallel(
    Array.from({ length: VENUES }, (_, venue) => venue),
    4,
    (venue) => {
      const own = Array.from({ length: each }, (_, at) => rows[(venue * each + at) % rows.length]);
      return pool.query(
        `INSERT INTO bare (venue_id, schema_version, at_ms, is_parked, is_superseded, event_id, ${fields.join()}, position)
       SELECT $1, 1, 0, false, false, * FROM unnest($2::text[], ${fields.map((_, at) => `$${at + 3}::text[]`).join()}) WITH ORDINALITY`,
        [randomUUID(), own.map(() => randomUUID()), ...fields.map((field) => own.map((row) => row[field]))],
      );
    },
  );
  return BACKLOG;
}

async function bench(dir: string, servers, stops: (() => unknown)[]): Promise<void> {
  const nights = await recordNights(join(dir, "leaf"));
  const [db, owner] = [
    openDatabase(servers.databaseUrl),
    // Its connections may still be closing when PostgreSQL stops.
    new pg.Pool({ connectionString: servers.ownerUrl }).on("error", () => undefined),
  ];
  stops.push(db.close, () => owner.end());
  const countOf = async (table) =>
    (await db.asPlatform((tx) => tx.row(`SELECT count(*) FROM ${table}`))).count;
  const workers = [];
  async function addWorker() {
    workers.push(await serveCore({ CORE_DIR: dir }, ["serve"]));
    stops.push(workers.at(-1).kill);
  }
  await addWorker();
  const child = fork(process.argv[1], ["venues"]);
  stops.push(() => child.kill());
  const ended = once(child, "exit").then(() => undefined);
  async function tell(name, input) {
    child.send({ name, input });
    const [{ result }] = (await Promise.race([once(child, "message"), ended])) ?? [];
    return result;
  }

  async function measure(work) {
    const pids = {
      Core: workers.map(({ pid }) => pid),
      PostgreSQL: [servers.postgres.pid()],
      NATS: [servers.nats.pid()],
      venues: [child.pid],
    };
    const usage = () => Object.values(pids).map((each) => each.reduce((sum, pid) => sum + cpuMsOf(pid), 0));
    const [before, startMs] = [usage(), performance.now()];
    const result = await work();
    const [seconds, after] = [(performance.now() - startMs) / 1000, usage()];
    const cpu = (unit, scale) =>
      Object.fromEntries(
        Object.keys(pids).map((name, at) => [
          `${name}, ${unit}`,
          Number(((after[at] - before[at]) / scale).toFixed(1)),
        ]),
      );
    return { result, seconds, cpu };
  }

  const [drains, costs] = [{}, {}];
  const rateOf = (events, seconds) => ({ events, "a second": Math.round(events / seconds) });
  async function drain(label, among) {
    const held = [await countOf("events"), await countOf("nights")];
    const written = await tell("fill", { nights, events: BACKLOG, among });
    const { result: retries, seconds, cpu } = await measure(() => tell("drain"));
    const [events, replayed] = [(await countOf("events")) - held[0], (await countOf("nights")) - held[1]];
    if (events !== written.events || replayed !== written.nights)
      throw new Error(`Core took ${events} events and ${replayed} nights, of ${JSON.stringify(written)}`);
    drains[label] = { ...rateOf(events, seconds), nights: replayed, retries, ...cpu("CPU s", 1000) };
  }
  async function cost(label, count, work) {
    const { seconds, cpu } = await measure(work);
    costs[label] = { "a second": Math.round(count / seconds), ...cpu("CPU ms", count) };
  }

  const admin = await signIn(workers[0].url, await makeSignInCode(db, "Admin"));
  const [codes, idleKb] = [[], residentKbOf(servers.nats.pid())];
  while (codes.length < VENUES)
    codes.push(
      (await admin.call("POST /admin/venues", { body: { name: `Venue ${codes.length}` } })).enrolment.code,
    );
  await cost("Enrolling and connecting", VENUES, () =>
    tell("enrol", { codes, authority: servers.keyring.authority.cert }),
  );
  const natsKb = (residentKbOf(servers.nats.pid()) - idleKb) / VENUES;
  await cost("A hello", VENUES, () => tell("greet"));

  await drain(`${VENUES} venues, one worker`, VENUES);
  const sizeOf = async (table) =>
    Number((await owner.query("SELECT pg_total_relation_size($1) AS size", [table])).rows[0].size);
  const [events, eventBytes] = [await countOf("events"), await sizeOf("events")];
  const nightBytes = (await sizeOf("nights")) + (await sizeOf("night_results"));
  await tell("greet");
  await drain("One venue, one worker", 1);
  await tell("greet");
  const entries = nights[0].rows.filter(({ type }) => type === "entered").slice(0, TRICKLED);
  await cost("A batch of one event", VENUES * TRICKLED, () =>
    tell("trickle", { id: nights[0].id, rows: entries }),
  );
  await addWorker();
  await tell("greet");
  await drain(`${VENUES} venues, two workers`, VENUES);

  await owner.query("CREATE TABLE bare (LIKE events INCLUDING ALL)");
  const bare = await measure(() => insertBare(owner, nights));
  drains["Baseline: bare inserts"] = {
    ...rateOf(bare.result, bare.seconds),
    "PostgreSQL, CPU s": bare.cpu("", 1000)["PostgreSQL, "],
  };

  const rows = nights.flatMap((night) => night.rows);
  const payloadBytes = rows.reduce((sum, { payload }) => sum + Buffer.byteLength(payload), 0);
  console.log(
    `\nA backlog drained: nights of ${nights.map((night) => night.rows.length).join(", ")} events, with payloads of ${Math.round(payloadBytes / rows.length)} bytes on average`,
  );
  console.table(drains);
  console.log("What one costs");
  console.table(costs);
  console.table({
    "An event on disk, with indexes, bytes": Math.round(eventBytes / events),
    "Its share of its night's results, bytes": Math.round(nightBytes / events),
    "NATS's memory for a connected venue, kB": Math.round(natsKb),
    "A worker's memory at the end, MB": Math.round(residentKbOf(workers[0].pid) / 1024),
  });
}

if (process.argv[2] === "venues") serveVenues();
else {
  const { dir, remove } = coreFolder();
  const stops: (() => unknown)[] = [remove];
  try {
    const servers = await startLocalServers(dir);
    stops.push(servers.stop);
    await bench(dir, servers, stops);
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}
