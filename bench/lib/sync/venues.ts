// The second process. Each venue is a journal in memory behind the Leaf's own outbox, uplink and backoff.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { createCaller } from "#leaf/features/link/caller.ts";
import { createErrand } from "#leaf/features/link/errand.ts";
import { createOutbox } from "#leaf/features/link/outbox.ts";
import { createUplink } from "#leaf/features/link/uplink.ts";
import { enrolKeys, REPORT } from "../../../test/core/support/sender.ts";

const COLUMNS =
  "epoch, event_id, stream, type, schema_version, command_id, operator_id, device_id, at_ms, payload";
const AT_ONCE = 8;

function openVenue(keys, onFailure) {
  const [epoch, sqlite, signal] = [randomUUID(), new Sqlite(":memory:"), new AbortController().signal];
  sqlite.exec(`CREATE TABLE journal (position INTEGER PRIMARY KEY, ${COLUMNS})`);
  const insert = sqlite.prepare(
    `INSERT INTO journal (${COLUMNS}) VALUES (${COLUMNS.replace(/\w+/g, "@$&")})`,
  );
  const [outbox, cursors] = [createOutbox({ $client: sqlite }), { committed: 0 }];
  const ignore = () => undefined;
  const uplink = createUplink({
    ...{
      keys,
      outbox,
      cursors,
      signal,
      ask: createCaller(keys, epoch).ask,
      epoch: () => epoch,
      report: () => REPORT,
    },
    ...{ onHello: () => ignore, onHeard: ignore, onNudge: ignore },
  });
  const isBehind = () => cursors.committed < outbox.length();
  const errand = createErrand(isBehind, uplink.step, (failure) => (failure ? onFailure() : errand.look()));

  /** As a tournament of its own, and with new ids for its events. */
  function write({ id, rows }) {
    const newId = randomUUID();
    for (const row of rows) {
      const [stream, payload] = [row.stream, row.payload].map((text) => text.replaceAll(id, newId));
      insert.run({ ...row, epoch, event_id: randomUUID(), stream, payload });
    }
    return rows.length;
  }
  return { uplink, errand, isBehind, write };
}

export async function inParallel(items, atOnce, work): Promise<void> {
  const queue = items.values();
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      for (const item of queue) await work(item);
    }),
  );
}

export function serveVenues(): void {
  const venues = [];
  let failures = 0;

  const commands = {
    enrol: ({ codes, authority }) =>
      inParallel(codes, AT_ONCE, async (code) => {
        const venue = openVenue(await enrolKeys(code, authority), () => (failures += 1));
        venues.push(venue);
        await venue.uplink.step();
      }),
    greet: () => inParallel(venues, AT_ONCE, ({ uplink }) => uplink.greet()),
    /** Whole nights, dealt round the first `among` venues. */
    fill({ nights, events, among }) {
      const written = { events: 0, nights: 0 };
      for (; written.events < events; written.nights++) {
        const night = nights[(written.nights + Math.floor(written.nights / among)) % nights.length];
        written.events += venues[written.nights % among].write(night);
      }
      return written;
    },
    /** Until Core has committed everything. Returns how often a venue had to try again. */
    async drain() {
      failures = 0;
      for (let behind = venues; behind.length > 0; await sleep(20)) {
        behind = behind.filter(({ isBehind }) => isBehind());
        for (const { errand } of behind) errand.look();
      }
      return failures;
    },
    /** As during play, where each command is a batch. */
    trickle: ({ id, rows }) =>
      inParallel(venues, AT_ONCE, async ({ write, uplink }) => {
        for (const row of rows) {
          write({ id, rows: [row] });
          await uplink.step();
        }
      }),
  };
  process.on("message", async ({ name, input }) => process.send({ result: await commands[name](input) }));
  process.on("disconnect", () => process.exit());
}
