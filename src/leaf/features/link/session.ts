import { setMaxListeners } from "node:events";
import { eq } from "drizzle-orm";
import type { Report, Welcome } from "#contract/core/journal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { createCaller, type Caller } from "./caller.ts";
import { createInbox, type Inbox, type Receivers } from "./deliveries.ts";
import { createErrand } from "./errand.ts";
import { createOutbox, type Outbox } from "./outbox.ts";
import { createRecordCursor } from "./record-cursor.ts";
import type { RecordSender } from "./records.ts";
import { coreCursors, type Cursors, type Keys } from "./tables.ts";
import { createUplink } from "./uplink.ts";
import { createWays } from "./ways.ts";

const SAVE_EVERY_MS = 30_000;

/** What waits is tried again once something has happened, but takes no more than a hundredth of the time. */
const retryAfterMs = (refusedMs: number): number => Math.min(Math.max(1000, refusedMs * 100), 30_000);

export interface Scope extends Platform {
  records: RecordSender;
  receivers: Receivers;
  meshName: () => string | null;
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
  isOverMesh: () => boolean;
  /** Core has answered, and this box is neither fenced nor forked. */
  isWriter: () => boolean;
  hasRecordsToSend: () => boolean;
  failure: () => Error | null;
  /** Says hello now. */
  greet: () => Promise<void>;
  /** Where this box is fenced or forked, begins the epoch that makes it the writer. Append an event after it. */
  takeOver: (change: Change) => void;
  look: () => void;
  close: () => Promise<void>;
}

const forked = (): Problem =>
  new Problem(
    409,
    "journal_forked",
    "This data was put back from a plain copy, or a copy of it runs on another box. Core keeps what happens here, but does not count it until this box takes over.",
  );

/** Core's word is what counts, so they are saved only to show how far behind sync is after a start with no link. */
function openCursors({ db }: Scope, venueId: string): { cursors: Cursors; save: () => void } {
  const isOurs = eq(coreCursors.venueId, venueId);
  const read = (): Cursors | undefined => db.select().from(coreCursors).where(isOurs).get();
  const cursors = read() ?? db.insert(coreCursors).values({ venueId }).returning().get();
  const stateOf = ({ name, coreUrl, committed }: Cursors): object => ({ name, coreUrl, committed });
  let saved = JSON.stringify(stateOf(cursors));
  return {
    cursors,
    save() {
      const state = stateOf(cursors);
      if (JSON.stringify(state) !== saved) db.update(coreCursors).set(state).where(isOurs).run();
      saved = JSON.stringify(state);
    },
  };
}

export function openSession(scope: Scope, keys: Keys): Session {
  const { db, machine, changes, onError } = scope;
  const closed = new AbortController();
  const { signal } = closed;
  // Any number of calls may be under way.
  setMaxListeners(0, signal);
  const epoch = (): string => changes.epoch;
  const ways = createWays(scope.meshName, machine.monotonicMs);
  const caller = createCaller(keys, epoch, signal, ways);
  const outbox = createOutbox(db);
  const { cursors, save } = openCursors(scope, keys.venueId);
  const inbox = createInbox(scope, keys.venueId, cursors.delivered, scope.receivers, signal);
  const records = createRecordCursor(scope.records, caller.ask, outbox);
  let heardAtMs: number | null = null;
  let [hasMail, saveAtMs, retried] = [false, 0, { length: 0, atMs: 0 }];

  const uplink = createUplink({
    ...{ keys, ways, outbox, cursors, signal, epoch, ask: caller.ask, report: scope.report },
    onHeard: () => (heardAtMs = machine.wallMs()),
    onHello() {
      const [wasAway, onWelcome] = [uplink.welcome() === null, records.onHello()];
      return (welcome) => {
        if (!onWelcome(welcome)) uplink.greetSoon();
        hasMail ||= welcome.latestDelivery > inbox.fetched();
        if (wasAway) for (const errand of followers) errand.hurry();
      };
    },
    onNudge(about) {
      if (about === "deliveries") hasMail = true;
      else uplink.greetSoon();
      look();
    },
  });

  async function fetchMail(): Promise<void> {
    hasMail = false;
    await inbox.fetch(caller).catch((error: unknown) => {
      hasMail = true;
      throw error;
    });
  }

  function onDone(failure: Error | null): void {
    if (signal.aborted) return;
    if (failure && !(failure instanceof Problem)) onError(failure);
    if (failure) uplink.greetSoon();
    else look();
  }

  const hasRecordsToSend = (): boolean => uplink.isWriter() && records.isBehind();
  const journal = createErrand(uplink.isDue, uplink.step, onDone);
  const followers = [
    createErrand(hasRecordsToSend, records.send, onDone),
    createErrand(() => uplink.welcome() !== null && hasMail, fetchMail, onDone),
  ];
  const mustRotate = (): boolean => uplink.isWriter() && uplink.welcome()?.mustRotate === true;
  const errands = [journal, ...followers, createErrand(mustRotate, scope.rotate, onDone)];

  function look(): void {
    if (signal.aborted) return;
    // It is also called from the background, where a full disk would end the process.
    try {
      const [nowMs, length] = [performance.now(), outbox.length()];
      for (const errand of errands) errand.look();
      if (length !== retried.length && nowMs - retried.atMs >= retryAfterMs(inbox.refusedMs())) {
        retried = { length, atMs: nowMs };
        inbox.retry();
      }
      if (heardAtMs !== null && nowMs >= saveAtMs) {
        saveAtMs = nowMs + SAVE_EVERY_MS;
        save();
      }
    } catch (error) {
      onError(error);
    }
  }

  return {
    ...{ caller, outbox, inbox, cursors, look, hasRecordsToSend },
    ...{
      welcome: uplink.welcome,
      isWriter: uplink.isWriter,
      isOnBroker: uplink.isOnBroker,
      isOverMesh: uplink.isOverMesh,
    },
    async greet() {
      await uplink.greet();
      for (const errand of errands) errand.hurry();
    },
    takeOver(change) {
      if (uplink.isWriter()) return;
      changes.beginEpoch(change);
      change.afterCommit(() => {
        uplink.forget();
        journal.hurry();
        look();
      });
    },
    heardAtMs: () => heardAtMs,
    failure: () =>
      errands.map((errand) => errand.failure()).find(Boolean) ?? (uplink.isForked() ? forked() : null),
    async close() {
      closed.abort();
      // Not the rotation, which is what may be closing this.
      await Promise.all([journal, ...followers].map((errand) => errand.finished()));
      save();
    },
  };
}
