import type { DeliveryKind } from "#contract/core/deliveries.ts";
import type { RecordKind } from "#contract/core/records.ts";
import type { LinkView } from "#contract/link.ts";
import { refuse } from "#domain/refusal.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Media } from "../media/index.ts";
import type { Players } from "../players/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import type { Ask } from "./caller.ts";
import type { Receiver, Receivers } from "./deliveries.ts";
import { enrol, newKeyPair, rotate, type KeyPair, type NewKeys } from "./enrolment.ts";
import { createRecordSender, type Source, type Sources } from "./records.ts";
import { openSession, type Scope, type Session } from "./session.ts";
import { playerSource } from "./sources.ts";
import { statusOf } from "./status.ts";
import { coreLink, type Keys } from "./tables.ts";

export type { Delivered } from "./deliveries.ts";
export type { Happening } from "./records.ts";

const LOOK_EVERY_MS = 250;

export interface Dependencies extends Platform {
  venue: VenueProfile;
  players: Players;
  media: Media;
  report: Scope["report"];
}

/** The venue's side of Core. With no Core, or with Core away, all else works as ever. */
export interface Link {
  /** Keeps Core's copy of this kind of record up to date. */
  offer: <Kind extends RecordKind>(kind: Kind, source: Source<Kind>) => void;
  receive: <Kind extends DeliveryKind>(kind: Kind, receiver: Receiver<Kind>) => void;
  /** For what cannot wait for a record or a delivery. It refuses when there is no Core, or no answer. */
  ask: Ask;
  /** Runs in the transaction in which the venue leaves Core: what was delivered becomes its own, or goes. */
  onLeave: (listener: (change: Change) => void) => void;
  /** As `POST /core/enrol`, for a hosted venue. */
  enrol: (code: string) => Promise<void>;
  status: () => LinkView;
  addRoutes: (router: Router) => void;
  pulse: () => void;
  close: () => Promise<void>;
}

export function createLink(dependencies: Dependencies): Link {
  const { db, changes, venue, players, media, onError } = dependencies;
  const sources: Sources = new Map();
  const receivers: Receivers = new Map();
  const leavers: ((change: Change) => void)[] = [];
  let keys: Keys | undefined = db.select().from(coreLink).get();
  let session: Session | undefined;
  let [closing, lookedAtMs, isClosed] = [Promise.resolve(), 0, false];
  let pair: KeyPair | undefined;

  const scope: Scope = {
    ...dependencies,
    receivers,
    records: createRecordSender(dependencies, media, sources),
    async rotate() {
      const [asker, rotated] = [session, await freshKeys()];
      if (session === asker) changes.transact(null, (change) => keep(change, rotated, "keysRotated"));
    },
  };

  /** Opened when first needed, by when every feature has offered its records. */
  function current(): Session {
    if (!keys || isClosed) refuse("no_core", "This venue has not joined a Core.");
    return (session ??= openSession(scope, keys));
  }
  const freshKeys = (): Promise<NewKeys> => rotate(keys as Keys, current().caller.ask);

  function endSession(): Promise<void> {
    closing = Promise.all([closing, session?.close().catch(onError)]).then(() => undefined);
    session = undefined;
    return closing;
  }

  function keep(change: Change, next: NewKeys | null, type: string): Record<string, never> {
    const after = next ? { ...next, issuedAtMs: change.atMs } : undefined;
    if (keys && keys.venueId !== next?.venueId) for (const leave of leavers) leave(change);
    db.delete(coreLink).run();
    if (after)
      db.insert(coreLink)
        .values({ ...after, id: 1 })
        .run();
    const payload = { name: "Core", host: new URL((after ?? keys)?.url ?? "").host };
    change.append({ stream: `link:${(after ?? keys)?.venueId ?? ""}`, type, payload });
    change.afterCommit(() => {
      void endSession();
      [keys, pair] = [after, undefined];
      dependencies.topics.changed("core*");
    });
    return {};
  }

  const enrolled = (code: string): Promise<NewKeys> => enrol(code, venue.get().id, (pair ??= newKeyPair()));
  const status = (): LinkView => ({ core: keys && !isClosed ? statusOf(current(), keys) : null });
  const offer: Link["offer"] = (kind, source) =>
    void sources.set(kind, source as unknown as Source<RecordKind>);
  offer("player", playerSource(dependencies, players));

  dependencies.topics.define("core", status);
  dependencies.topics.define("core/membership", () => {
    const { core } = status();
    return { core: core && { venueId: core.venueId, name: core.name, url: core.url } };
  });

  return {
    offer,
    status,
    receive: (kind, receiver) => void receivers.set(kind, receiver as Receiver<DeliveryKind>),
    ask: async (key, call) => current().caller.ask(key, call),
    onLeave: (listener) => void leavers.push(listener),
    async enrol(code) {
      const next = await enrolled(code);
      changes.transact(null, (change) => keep(change, next, "joined"));
    },
    addRoutes(router) {
      router.answer("GET /core", status);
      router.commandAfter(
        "POST /core/enrol",
        ({ body }) => enrolled(body.code),
        (_, change, next) => keep(change, next, "joined"),
      );
      router.commandAfter(
        "POST /core/keys/rotate",
        async () => freshKeys(),
        (_, change, next) => keep(change, next, "keysRotated"),
      );
      router.commandAfter(
        "POST /core/leave",
        // Leaving needs no answer: Core's admin can revoke the keys.
        async () =>
          current()
            .caller.ask("POST /link/leave", {})
            .catch(() => null),
        (_, change) => keep(change, null, "left"),
      );
      router.commandAfter(
        "POST /core/take-over",
        async () => current().greet(),
        (_, change) => {
          current().takeOver(change);
          change.append({
            stream: `link:${keys?.venueId ?? ""}`,
            type: "tookOver",
            payload: { name: "Core" },
          });
          return {};
        },
      );
    },
    pulse() {
      if (!keys || isClosed || performance.now() - lookedAtMs < LOOK_EVERY_MS) return;
      lookedAtMs = performance.now();
      current().look();
      dependencies.topics.changed("core*");
    },
    close() {
      isClosed = true;
      return endSession();
    },
  };
}
