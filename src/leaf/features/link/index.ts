import type { DeliveryKind } from "#contract/core/deliveries.ts";
import type { RecordKind } from "#contract/core/records.ts";
import type { LinkView } from "#contract/link.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Ask } from "./caller.ts";
import type { Receiver } from "./deliveries.ts";
import type { Dependencies } from "./dependencies.ts";
import { createMembership, type Hooks } from "./membership.ts";
import type { Source } from "./records.ts";
import { addLinkRoutes } from "./routes.ts";
import { playerSource } from "./sources.ts";
import { statusOf } from "./status.ts";

export { checkOf as syncCheckOf } from "./check.ts";
export type { Delivered } from "./deliveries.ts";
export type { Happening } from "./records.ts";

const [LOOK_EVERY_MS, TELL_EVERY_MS] = [250, 1000];

/** The venue's side of Core. With no Core, or with Core away, all else works as ever. */
export interface Link {
  /** Keeps Core's copy of this kind of record up to date. */
  offer: <Kind extends RecordKind>(kind: Kind, source: Source<Kind>) => void;
  receive: <Kind extends DeliveryKind>(kind: Kind, receiver: Receiver<Kind>) => void;
  /** For what cannot wait for a record or a delivery. It refuses when there is no Core, or no answer. */
  ask: Ask;
  /** As `ask`, but by Core's public address if that answers. */
  askDirectly: Ask;
  /** Whenever this gives Core's name on the mesh, the link goes that way first. */
  useMesh: (nameOfCore: () => string | null) => void;
  isOverMesh: () => boolean;
  /**
   * Runs in the transaction in which the venue leaves Core: what was delivered becomes its own, or goes. It runs again
   * after the restore of a backup from before it left.
   */
  onLeave: (listener: (change: Change) => void) => void;
  /** As `POST /core/enrol`, for a hosted venue. */
  enrol: (code: string) => Promise<void>;
  isJoined: () => boolean;
  /** As `POST /core/take-over`. */
  takeOver: () => Promise<void>;
  /** The serial of the latest delivery that it has fetched. */
  fetched: () => number;
  status: () => LinkView;
  addRoutes: (router: Router) => void;
  pulse: () => void;
  close: () => Promise<void>;
}

export function createLink(dependencies: Dependencies): Link {
  const { changes, topics, machine, players, isCutOff } = dependencies;
  const hooks: Hooks = { sources: new Map(), receivers: new Map(), leavers: [], meshName: () => null };
  const membership = createMembership(dependencies, hooks);
  const startedMs = machine.monotonicMs();
  let [lookedAtMs, toldAtMs, hasStarted] = [-Infinity, -Infinity, false];

  function status(): LinkView {
    const joined = membership.joined();
    return { core: joined && statusOf(dependencies, joined, machine.monotonicMs() - startedMs) };
  }
  const offer: Link["offer"] = (kind, source) => void hooks.sources.set(kind, source);
  offer("player", playerSource(dependencies, players));

  topics.define("core", status);
  topics.define("core/membership", () => {
    const cursors = membership.joined()?.session.cursors;
    return { core: cursors ? { venueId: cursors.venueId, name: cursors.name, url: cursors.coreUrl } : null };
  });

  return {
    offer,
    status,
    receive: (kind, receiver) => void hooks.receivers.set(kind, receiver),
    ask: async (key, call) => membership.calling().session.caller.ask(key, call),
    askDirectly: async (key, call) => membership.calling().session.caller.askDirectly(key, call),
    useMesh: (nameOfCore) => void (hooks.meshName = nameOfCore),
    isOverMesh: () => membership.joined()?.session.isOverMesh() ?? false,
    onLeave: (listener) => void hooks.leavers.push(listener),
    enrol: async (code) => changes.transact(null, await membership.enrol(code)),
    isJoined: () => membership.joined() !== null,
    takeOver: async () => changes.transact(null, await membership.takeOver()),
    fetched: () => membership.joined()?.session.inbox.fetched() ?? 0,
    addRoutes: (router) => addLinkRoutes(router, dependencies, membership, status),
    pulse() {
      if (!hasStarted) {
        hasStarted = true;
        membership.dropFormer();
      }
      const [joined, nowMs] = [isCutOff ? null : membership.joined(), performance.now()];
      if (!joined || nowMs - lookedAtMs < LOOK_EVERY_MS) return;
      lookedAtMs = nowMs;
      joined.session.look();
      if (nowMs - toldAtMs < TELL_EVERY_MS) return;
      toldAtMs = nowMs;
      // A view is built only while someone watches it, and sent only if it differs.
      for (const topic of ["core", "core/membership"]) topics.changed(topic);
    },
    close: membership.close,
  };
}
