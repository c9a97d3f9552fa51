import { setTimeout as sleep } from "node:timers/promises";
import { jetstreamManager } from "@nats-io/jetstream";
import pg from "pg";
import { expect, test } from "vitest";
import { MAX_BATCH_BYTES, subjectsOf } from "#contract/core/journal.ts";
import { diceFrom } from "../simulation/dice.ts";
import { startCore, synced } from "./support/core.ts";
import {
  addSender,
  countedAt,
  expectSameAs,
  idsOf,
  madeUp,
  statusOf,
  streamState,
  supersededAt,
} from "./support/journal.ts";

const outcomeOf = async (sending) => (await sending).outcome;

/** As another program would, such as an import on the command line. */
function appendTo(leaf, count, payload) {
  leaf.sql(
    `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
     INSERT INTO journal (epoch, event_id, stream, type, schema_version, command_id, at_ms, payload)
     SELECT (SELECT value FROM meta WHERE key = 'epoch'), hex(randomblob(16)), 'test:t', 'noted', 1, 'c', 0, ? FROM n`,
    count,
    JSON.stringify(payload),
  );
}

test("batches go in order and never pass 256 kB, and an event above that goes over HTTPS", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  const [start, seen] = [leaf.journalLength(), []];
  const nats = core.platform.nats.core.current();
  nats.subscribe(subjectsOf(leaf.id).journal, { callback: (_, message) => void seen.push(message) });
  await nats.flush();

  // Text that takes more bytes than letters, and that PostgreSQL would refuse as jsonb.
  appendTo(leaf, 300, { text: "ø♠🂡\u0000\ud800".repeat(100) });
  appendTo(leaf, 1, { text: "x".repeat(2_000_000) });
  appendTo(leaf, 2500, {});
  await synced(leaf.api);

  await expectSameAs(core, leaf.id, leaf);
  const sizes = seen.map(({ data }) => data.length);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(MAX_BATCH_BYTES);
  expect(Math.max(...sizes)).toBeGreaterThan(MAX_BATCH_BYTES - 3000);
  const positions = seen.flatMap((message) => message.json().events.map(({ position }) => position - start));
  expect([...new Set(positions)]).toEqual(Array.from({ length: 2801 }, (_, at) => at + 1).toSpliced(300, 1));
  expect(core.errors).toEqual([]);
});

test("the cursor stays while PostgreSQL is down, though the stream has the batch", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  await core.servers.postgres.stop("SIGKILL");
  appendTo(leaf, 3, {});
  const manager = await jetstreamManager(core.platform.nats.core.current());
  // A worker has tried it, and has handed it back.
  await expect.poll(async () => (await manager.consumers.info("journal", "core")).num_redelivered).toBe(1);
  expect((await streamState(core)).messages).toBe(1);
  await expect.poll(async () => (await statusOf(leaf)).state).toBe("offline");
  expect((await statusOf(leaf)).behind.events).toBe(3);

  await core.servers.postgres.start();
  expect(await synced(leaf.api)).toMatchObject({ problem: null });
  await expectSameAs(core, leaf.id, leaf);
  await expect.poll(async () => (await streamState(core)).messages).toBe(0);
});

test("a repeat or a gap changes nothing, with no help from the stream's duplicate window", async () => {
  const core = await startCore();
  const { id, send, hello } = await addSender(core);
  const manager = await jetstreamManager(core.platform.nats.core.current());
  await manager.streams.update("journal", { duplicate_window: 100_000_000 });
  const events = madeUp(9);
  const held = async () => (await countedAt(core, id)).map(({ eventId }) => eventId);
  const first = (count) => events.slice(0, count).map(({ eventId }) => eventId);

  expect(await outcomeOf(send(events[0], events.slice(1, 3)))).toBe("gap");
  expect(await outcomeOf(send(null, events.slice(0, 3)))).toBe("counted");
  await sleep(300);
  const changed = events.slice(0, 3).map((event) => ({ ...event, payload: { isRewritten: true } }));
  expect(await outcomeOf(send(null, changed))).toBe("counted");
  expect(await outcomeOf(send(events[3], events.slice(4)))).toBe("gap");
  expect(await outcomeOf(send(events[2], events.slice(4))), "after the wrong event").toBe("gap");
  expect(await outcomeOf(send(null, events.slice(3))), "after none").toBe("gap");
  expect(await outcomeOf(send(events[2], events.slice(3), "no hello yet"))).toBe("gap");
  expect(await held()).toEqual(first(3));

  expect(await outcomeOf(send(events[0], events.slice(1, 6))), "half of it new").toBe("counted");
  expect(await held()).toEqual(first(6));
  expect(await core.sql("SELECT DISTINCT payload, is_superseded FROM events")).toEqual([
    { payload: "{}", isSuperseded: false },
  ]);
  expect(await hello("first", { marks: first(9).reverse() })).toMatchObject({ committed: 6 });
  expect(core.errors).toEqual([]);
});

test("rubbish on the subject is refused, and harms neither its sender nor anyone else", async () => {
  const core = await startCore();
  const [leaf, { id, send, broker }] = [await core.addVenue("The Anchor"), await addSender(core)];
  const events = madeUp(3);
  await send(null, events.slice(0, 2));

  const deep = `{"a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
  const batchOf = (...rows) => JSON.stringify({ epoch: "first", after: events[1].eventId, events: rows });
  const rubbish = [
    ...["", "{", "null", "[]", "7", '"text"', "\u0000\ufffd", "{}", batchOf()],
    batchOf(events[2], events[2]),
    batchOf(events[2], ...madeUp(1, 5)),
    batchOf(events[2], { ...events[2], position: 4 }),
    batchOf({ ...events[0], position: 3 }),
    ...[{ stream: "a\u0000b" }, { payload: 7 }, { atMs: 1e300 }, { schemaVersion: 2 ** 40 }].map((fields) =>
      batchOf({ ...events[2], ...fields }),
    ),
    batchOf(events[2]).replace('"payload":{}', `"payload":${deep}`),
  ];
  for (const json of rubbish)
    expect(await outcomeOf(broker.send({ id: "", json })), json.slice(0, 200)).toBe("refused");
  expect(core.errors).toHaveLength(rubbish.length);

  // A night that makes no sense is kept as events, and is no night.
  const nonsense = madeUp(1, 4, { stream: "tournament:t", type: "completed" });
  expect(await outcomeOf(send(events[1], [events[2], ...nonsense]))).toBe("counted");
  expect(await countedAt(core, id)).toHaveLength(4);
  expect(await core.sql("SELECT FROM nights")).toEqual([]);
  appendTo(leaf, 1, {});
  await synced(leaf.api);
  await expectSameAs(core, leaf.id, leaf);
  await expect.poll(async () => (await streamState(core)).messages).toBe(0);
});

test("a batch that Core cannot take is never skipped: the director is told, until it passes", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  async function asOwner(sql) {
    const owner = new pg.Client(core.servers.ownerUrl);
    await owner.connect();
    await owner.query(sql).finally(() => owner.end());
  }
  await asOwner("ALTER TABLE events ADD CONSTRAINT fussy CHECK (type <> 'noted')");
  appendTo(leaf, 2, {});
  await expect.poll(async () => (await statusOf(leaf)).problem).toMatch(/could not take in/);
  expect((await statusOf(leaf)).behind.events).toBe(2);

  await asOwner("ALTER TABLE events DROP CONSTRAINT fussy");
  expect(await synced(leaf.api)).toMatchObject({ problem: null });
  await expectSameAs(core, leaf.id, leaf);
});

test("two workers share the stream, and one is enough", async () => {
  const [one, heard] = [await startCore(), []];
  const other = await startCore({ servers: one.servers });
  const senders = [await addSender(one, "A"), await addSender(one, "B"), await addSender(one, "C")];
  const journals = senders.map(() => madeUp(40));
  const sendAll = (from, to) =>
    Promise.all(
      senders.map(async ({ send }, which) => {
        const events = journals[which];
        for (let at = from; at < to; at++) heard.push(await outcomeOf(send(events[at - 1], [events[at]])));
      }),
    );
  const answersOf = ({ platform }) => platform.nats.core.current().stats().outMsgs;
  const pulling = async () =>
    (await (await jetstreamManager(one.platform.nats.core.current())).consumers.info("journal", "core"))
      .num_waiting;
  await expect.poll(pulling).toBeGreaterThanOrEqual(2);

  const before = [one, other].map(answersOf);
  await sendAll(0, 30);
  // Each batch is an answer and an acknowledgement.
  for (const [at, worker] of [one, other].entries())
    expect(answersOf(worker) - before[at]).toBeGreaterThan(20);
  await other.platform.nats.core.close();
  await sendAll(30, 40);
  expect(heard).toEqual(Array(120).fill("counted"));
  for (const [at, { id }] of senders.entries())
    expect(idsOf(await countedAt(one, id))).toEqual(idsOf(journals[at]));
});

test("whatever boxes write, copy, restore and repeat, what counts is the start of one box's journal, and nothing is lost", async () => {
  const core = await startCore();
  for (const seed of [1, 2, 3]) {
    const [dice, { id, send, hello }] = [diceFrom(seed), await addSender(core, `Seed ${seed}`)];
    const [boxes, taken, sent] = [[{ epoch: "first", events: [] }], new Set(), []];
    const write = (box) =>
      box.events.push(...madeUp(dice.between(1, 4), box.events.length + 1, { epoch: box.epoch }));
    async function sendFrom({ epoch, events }, from, count) {
      const batch = [events[from - 1], events.slice(from, from + count), epoch];
      if (batch[1].length > 0) await deliver(sent[sent.push(batch) - 1]);
    }
    async function deliver(batch) {
      if ((await outcomeOf(send(...batch))) !== "gap") for (const { eventId } of batch[1]) taken.add(eventId);
    }
    async function catchUp(box, count) {
      const marks = dice.some(box.events, 5).map(({ eventId }) => eventId);
      await sendFrom(box, (await hello(box.epoch, { marks })).committed, count);
    }

    for (let step = 0; step < 60; step++) {
      const box = dice.pick(boxes);
      const copy = (epoch) =>
        boxes[boxes.push({ epoch, events: box.events.slice(0, dice.random(box.events.length + 1)) }) - 1];
      await dice.weighted([
        [4, () => (write(box), catchUp(box, dice.between(1, 30)))],
        [2, () => sendFrom(box, dice.random(box.events.length + 1), 10)],
        [2, () => sent.length > 0 && deliver(dice.pick(sent))],
        [0.5, () => copy(box.epoch)],
        [0.5, () => write(copy(`epoch ${step}`))],
      ])();
      const counted = (await countedAt(core, id)).map(({ eventId }) => eventId);
      const starts = boxes.map(({ events }) => events.slice(0, counted.length).map(({ eventId }) => eventId));
      expect(starts, `seed ${seed}, step ${step}`).toContainEqual(counted);
      expect([...counted, ...(await supersededAt(core, id))].sort()).toEqual([...taken].sort());
    }
    const winner = Object.assign(dice.pick(boxes), { epoch: "last" });
    write(winner);
    await catchUp(winner, 1000);
    expect(idsOf(await countedAt(core, id))).toEqual(idsOf(winner.events));
  }
  expect(core.errors).toEqual([]);
});
