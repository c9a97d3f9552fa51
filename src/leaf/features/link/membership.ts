import { setTimeout as sleep } from "node:timers/promises";
import { ne } from "drizzle-orm";
import { refuse, refuseField } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { readCode } from "./code.ts";
import type { Receivers } from "./deliveries.ts";
import type { Dependencies } from "./dependencies.ts";
import { enrol, isMadeBy, newKeyPair, rotate, type KeyPair, type NewKeys } from "./enrolment.ts";
import { usableKeys } from "./hosted.ts";
import { createRecordSender, type RecordSender, type Sources } from "./records.ts";
import { openSession, type Session } from "./session.ts";
import { coreCursors, coreDeliveries, coreLink, type Keys } from "./tables.ts";

/** Leaving needs no answer: Core's admin can revoke the keys. */
const FAREWELL_MS = 3000;

/** What other features have joined to the link. */
export interface Hooks {
  sources: Sources;
  receivers: Receivers;
  leavers: ((change: Change) => void)[];
  meshName: () => string | null;
}

export interface Joined {
  keys: Keys;
  session: Session;
  records: RecordSender;
}

/** Stores what Core has agreed to. */
export type Commit = (change: Change) => void;

/** Which Core the venue belongs to, and with what keys. */
export interface Membership {
  /** Null for a venue that stands alone. */
  joined: () => Joined | null;
  /** Refuses unless there is a Core that may be called. */
  calling: () => Joined;
  enrol: (code: string) => Promise<Commit>;
  rotate: () => Promise<Commit>;
  leave: () => Promise<Commit>;
  takeOver: () => Promise<Commit>;
  /** Lets go of what any other membership than today's delivered, which a restore may have brought back. */
  dropFormer: () => void;
  close: () => Promise<void>;
}

type EventType = "joined" | "keysRotated" | "left" | "tookOver" | "supersededReviewed";

export function note(change: Change, { venueId, url }: NewKeys, type: EventType): void {
  change.append({ stream: `link:${venueId}`, type, payload: { name: "Core", host: new URL(url).host } });
}

export function createMembership(dependencies: Dependencies, hooks: Hooks): Membership {
  const { db, changes, topics, outbound, hosted, venue, media, isCutOff, onError } = dependencies;
  let keys = usableKeys(dependencies, db.select().from(coreLink).get());
  let open: Joined | undefined;
  let [closing, isClosed] = [Promise.resolve(), false];
  /** Kept until a code has worked, so that one whose answer was lost works again. */
  let pair: KeyPair | undefined;
  let asking: { what: string; answer: Promise<NewKeys> } | undefined;

  /** The session is opened when first needed, by when every feature has offered its records. */
  function joined(): Joined | null {
    if (!keys || isClosed) return null;
    if (open) return open;
    const records = createRecordSender(dependencies, media, hooks.sources);
    const scope = {
      ...{ ...dependencies, records, receivers: hooks.receivers, meshName: () => hooks.meshName() },
      rotate: async () => changes.transact(null, await freshKeys()),
    };
    return (open = { keys, records, session: openSession(scope, keys) });
  }

  function requireLine(): void {
    if (isCutOff) refuse("core_cut_off", "The demo calls no Core. Start Felt itself to join one.");
  }

  function calling(): Joined {
    const found =
      joined() ?? refuse("no_core", "This venue has not joined a Core. Join one on the Core page.");
    requireLine();
    return found;
  }

  function endSession(): Promise<void> {
    closing = Promise.all([closing, open?.session.close().catch(onError)]).then(() => undefined);
    open = undefined;
    return closing;
  }

  /** Core drops unused keys when it issues more, so two requests at once could leave the box with dead ones. */
  function askForKeys(what: string, ask: () => Promise<NewKeys>): Promise<NewKeys> {
    if (asking && asking.what !== what)
      throw new Problem(409, "keys_changing", "This venue is getting new keys. Try again in a moment.");
    asking ??= { what, answer: ask().finally(() => (asking = undefined)) };
    return asking.answer;
  }

  /** With the cursors gone, a venue that joins again is sent everything again. */
  function letGo(change: Change, keptId = ""): void {
    if (db.delete(coreCursors).where(ne(coreCursors.venueId, keptId)).run().changes === 0) return;
    db.delete(coreDeliveries).where(ne(coreDeliveries.venueId, keptId)).run();
    for (const leave of hooks.leavers) leave(change);
  }

  function store(change: Change, next?: NewKeys): void {
    const after = next && { ...next, issuedAtMs: change.atMs };
    letGo(change, after?.venueId);
    db.delete(coreLink).run();
    if (after)
      db.insert(coreLink)
        .values({ ...after, id: 1 })
        .run();
    change.afterCommit(() => {
      void endSession();
      [keys, pair] = [usableKeys(dependencies, after), undefined];
      topics.changed("core*");
    });
  }

  function adopt(before: Keys | undefined, next: NewKeys, type: EventType): Commit {
    return (change) => {
      // A twin request has stored them.
      if (keys?.apiKey === next.apiKey) return;
      if (keys !== before || isClosed)
        throw new Problem(
          409,
          "keys_changing",
          "This venue's link to Core has changed meanwhile. Try again.",
        );
      store(change, next);
      note(change, next, type);
    };
  }

  async function freshKeys(): Promise<Commit> {
    const { keys: before, session } = calling();
    return adopt(
      before,
      await askForKeys("rotation", () => rotate(before, session.caller.ask)),
      "keysRotated",
    );
  }

  return {
    joined,
    calling,
    rotate: freshKeys,
    async enrol(text) {
      requireLine();
      const [code, before] = [readCode(text), keys];
      // A host gives its venues their codes, and reaches its Core on its own network.
      const fault = hosted ? undefined : outbound.faultOf(code.url);
      if (fault) refuseField("code", `Its address cannot be called. ${fault}`);
      if (before && !isMadeBy(code, before.authority))
        refuse("already_joined", "This venue belongs to another Core. Leave that one first.");
      const next = await askForKeys(code.secret, () => enrol(code, venue.get().id, (pair ??= newKeyPair())));
      return adopt(before, next, "joined");
    },
    async leave() {
      const { keys: before, session } = calling();
      const told = session.caller.ask("POST /link/leave", {}).catch(() => null);
      await Promise.race([told, sleep(FAREWELL_MS, null, { ref: false })]);
      return (change) => {
        if (keys?.venueId !== before.venueId) return;
        store(change);
        note(change, before, "left");
      };
    },
    async takeOver() {
      const { keys: before, session } = calling();
      await session.greet();
      return (change) => {
        const { session: current } = calling();
        if (current.isWriter()) return;
        current.takeOver(change);
        note(change, before, "tookOver");
      };
    },
    dropFormer() {
      const isFormer = ne(coreCursors.venueId, keys?.venueId ?? "");
      if (db.select().from(coreCursors).where(isFormer).get())
        changes.transact(null, (change) => letGo(change, keys?.venueId));
    },
    close() {
      isClosed = true;
      return endSession();
    },
  };
}
