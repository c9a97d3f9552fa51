import { eq } from "drizzle-orm";
import { MAX_BATCH_BYTES, type Batch, type Report, type Welcome } from "#contract/core/journal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { connectBroker, type Broker } from "./broker.ts";
import { createCaller, type Caller } from "./caller.ts";
import { createInbox, type Inbox, type Receivers } from "./deliveries.ts";
import { createErrand } from "./errand.ts";
import { createOutbox, type Outbox } from "./outbox.ts";
import type { RecordSender } from "./records.ts";
import { coreCursors, type Cursors, type Keys } from "./tables.ts";

const [HELLO_EVERY_MS, SAVE_EVERY_MS, RETRY_WAITING_MS] = [60_000, 30_000, 1000];

export interface Scope extends Platform {
  records: RecordSender;
  receivers: Receivers;
  report: () => Omit<Report, "position">;
  /** Core would like new keys. */
  rotate: () => Promise<void>;
}

/** All that goes on with Core under one set of keys. None of it is in the way of any command. */
export interface Session {
  caller: Caller;
  outbox: Outbox;
  inbox: Inbox;
  cursors: Cursors;
  /** Null until Core has answered. */
  welcome: () => Welcome | null;
  heardAtMs: () => number | null;
  isOnBroker: () => boolean;
  hasRecordsToSend: () => boolean;
  refusedRecords: () => string[];
  failure: () => Error | null;
  /** Says hello now. */
  greet: (options?: { takesOver: boolean }) => Promise<void>;
  look: () => void;
  close: () => Promise<void>;
}

const forked = (): Problem =>
  new Problem(
    409,
    "journal_forked",
    "This data was put back from a plain copy, so it differs from what Core holds. Make a backup and restore it, and sync goes on.",
  );

export function openSession(scope: Scope, keys: Keys): Session {
  const { db, machine, changes, onError } = scope;
  const [{ epoch }, { venueId }] = [changes, keys];
  const closed = new AbortController();
  const caller = createCaller(keys, epoch, closed.signal);
  const outbox = createOutbox(db, epoch);
  db.insert(coreCursors).values({ venueId }).onConflictDoNothing().run();
  const cursors = db.select().from(coreCursors).where(eq(coreCursors.venueId, venueId)).get() as Cursors;
  const inbox = createInbox(scope, venueId, cursors.delivered, scope.receivers);

  let welcome: Welcome | null = null;
  let broker: Broker | null = null;
  let [heardAtMs, recordsPosition]: (number | null)[] = [null, null];
  let [length, helloAtMs, hasMail, refused] = [0, 0, false, [] as string[]];
  let [saved, retried] = [
    { state: "", atMs: 0 },
    { length: 0, atMs: 0 },
  ];

  /** Core's word is what counts, so this is only to show how far behind sync is after a start with no link. */
  function save(): void {
    const { name, coreUrl, committed } = cursors;
    const state = JSON.stringify([name, coreUrl, committed]);
    const isChanged = state !== saved.state;
    saved = { state, atMs: performance.now() };
    if (isChanged)
      db.update(coreCursors).set({ name, coreUrl, committed }).where(eq(coreCursors.venueId, venueId)).run();
  }

  async function greet({ takesOver } = { takesOver: false }): Promise<void> {
    helloAtMs = performance.now() + HELLO_EVERY_MS * (0.75 + Math.random() / 4);
    const report = { ...scope.report(), position: outbox.length() };
    const body = { lineage: outbox.lineage(), report, takesOver, isOnBroker: broker?.isOpen() ?? false };
    try {
      const answer = await caller.ask("POST /link/hello", { body });
      if (answer.committedEventId !== (outbox.at(answer.committed)?.eventId ?? null)) throw forked();
      // Core is not told of stretches that touch no record, so it may well be behind what was sent.
      if (!welcome || answer.recordsPosition === null) recordsPosition = answer.recordsPosition;
      [welcome, heardAtMs] = [answer, machine.wallMs()];
      Object.assign(cursors, { name: answer.name, coreUrl: answer.coreUrl, committed: answer.committed });
      hasMail ||= answer.latestDelivery > inbox.fetched();
    } catch (error) {
      welcome = null;
      throw error;
    }
  }

  async function sendJournal(): Promise<void> {
    if (!welcome) return;
    if (!broker?.isOpen()) {
      broker = await connectBroker(keys, welcome.broker, epoch, (about) => {
        if (about === "deliveries") hasMail = true;
        else helloAtMs = 0;
        look();
      });
      // A nudge may have been missed.
      hasMail = true;
    }
    while (!closed.signal.aborted && cursors.committed < outbox.length()) {
      const { json } = outbox.batchAfter(cursors.committed);
      const { position, isFenced } = await (Buffer.byteLength(json) > MAX_BATCH_BYTES
        ? caller.ask("POST /link/journal", { body: JSON.parse(json) as Batch })
        : broker.send(json));
      if (position === null || isFenced !== welcome?.isFenced) helloAtMs = 0;
      if (position === null || position > outbox.length()) throw forked();
      [cursors.committed, heardAtMs] = [position, machine.wallMs()];
      if (helloAtMs === 0) return;
    }
  }

  async function sendRecords(): Promise<void> {
    const to = outbox.length();
    const left = await scope.records.send(caller.ask, recordsPosition ?? null, to);
    refused = [...new Set([...refused, ...left])];
    recordsPosition = to;
  }

  async function fetchMail(): Promise<void> {
    hasMail = false;
    await inbox.fetch(caller).catch((error: unknown) => {
      hasMail = true;
      throw error;
    });
  }

  function onDone(failure: Error | null): void {
    if (closed.signal.aborted) return;
    if (failure && !(failure instanceof Problem)) onError(failure);
    // Whatever went wrong, a hello finds out why and where to go on from.
    if (failure) helloAtMs = 0;
    else look();
  }

  const isWriter = (): boolean => welcome?.isFenced === false;
  const hasRecordsToSend = (): boolean => isWriter() && (recordsPosition ?? -1) < length;
  const errands = [
    createErrand(() => performance.now() >= helloAtMs, greet, onDone),
    createErrand(
      () => welcome !== null && (!broker?.isOpen() || cursors.committed < length),
      sendJournal,
      onDone,
    ),
    createErrand(hasRecordsToSend, sendRecords, onDone),
    createErrand(() => welcome !== null && hasMail, fetchMail, onDone),
    createErrand(() => isWriter() && welcome?.mustRotate === true, scope.rotate, onDone),
  ];

  function look(): void {
    if (closed.signal.aborted) return;
    const nowMs = performance.now();
    length = outbox.length();
    for (const errand of errands) errand.look();
    if (length !== retried.length && nowMs - retried.atMs >= RETRY_WAITING_MS) {
      retried = { length, atMs: nowMs };
      inbox.retry();
    }
    if (heardAtMs !== null && (saved.atMs === 0 || nowMs - saved.atMs >= SAVE_EVERY_MS)) save();
  }

  return {
    ...{ caller, outbox, inbox, cursors, look, hasRecordsToSend },
    async greet(options) {
      await greet(options);
      for (const errand of errands) errand.hurry();
    },
    welcome: () => welcome,
    heardAtMs: () => heardAtMs ?? null,
    isOnBroker: () => broker?.isOpen() ?? false,
    refusedRecords: () => refused,
    failure: () => errands.map((errand) => errand.failure()).find(Boolean) ?? null,
    async close() {
      closed.abort();
      await broker?.close();
      // The last is the rotation, which is what may be closing this.
      await Promise.all(errands.slice(0, -1).map((errand) => errand.finished()));
      await broker?.close();
      if (heardAtMs !== null) save();
    },
  };
}
