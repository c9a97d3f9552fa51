import { and, eq, lte } from "drizzle-orm";
import {
  deliveryKinds,
  type Delivery,
  type DeliveryKind,
  type DeliveryOf,
} from "#contract/core/deliveries.ts";
import { Refusal } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Caller } from "./caller.ts";
import { createPace } from "./pace.ts";
import { coreCursors, coreDeliveries } from "./tables.ts";

export interface Delivered<Kind extends DeliveryKind> {
  key: string;
  /** Null when it is withdrawn. */
  body: DeliveryOf<Kind> | null;
  images: Map<string, Buffer>;
}

/**
 * Applies one delivery. To have it wait, as for a running tournament, it refuses: nothing is changed, the sentence is
 * shown to staff, and it is tried again when something has happened. A restore brings deliveries again.
 */
export type Receiver<Kind extends DeliveryKind> = (change: Change, delivered: Delivered<Kind>) => void;

export type Receivers = Map<string, Receiver<DeliveryKind>>;

export interface Inbox {
  /** The latest serial that has been fetched. */
  fetched: () => number;
  fetch: (caller: Caller) => Promise<void>;
  retry: () => void;
  /** How long the refusals since the last retry began have kept the desk waiting. */
  refusedMs: () => number;
  waiting: () => { kind: string; why: string }[];
}

interface Pending {
  serial: number;
  kind: string;
  /** Missing where this Felt cannot read it, as trying again would not help. */
  apply?: (change: Change) => void;
  why: string;
  notBeforeMs?: number;
}

const TOO_NEW = "It is for a newer version of Felt. Upgrade this box to take it in.";
const AFTER_ERROR_MS = 60_000;

const isGone = (error: unknown): boolean => error instanceof Problem && error.body.status === 404;

/** What waits is kept in memory alone, as it may name people. The stored cursor stays before it. */
export function createInbox(
  { db, changes, machine, onError }: Platform,
  venueId: string,
  after: number,
  receivers: Receivers,
  ended: AbortSignal,
): Inbox {
  /** By kind and key, oldest first. */
  const pending = new Map<string, Pending>();
  const pace = createPace();
  let [fetched, isRetrying, isRetryDue] = [after, false, false];
  let refusedMs = 0;
  const isOurs = eq(coreDeliveries.venueId, venueId);

  /** Puts the cursor before the oldest that waits, not counting the one that is being applied. */
  function moveCursor(applied?: Pending): void {
    const [first, second] = pending.values();
    const oldest = first === applied ? second : first;
    const delivered = oldest ? oldest.serial - 1 : fetched;
    if (applied && applied.serial > delivered)
      db.insert(coreDeliveries).values({ venueId, serial: applied.serial }).run();
    db.update(coreCursors).set({ delivered }).where(eq(coreCursors.venueId, venueId)).run();
    db.delete(coreDeliveries)
      .where(and(isOurs, lte(coreDeliveries.serial, delivered)))
      .run();
  }

  /** True if it was applied. */
  function attempt(name: string): boolean {
    const delivery = pending.get(name);
    if (ended.aborted || !delivery?.apply || machine.monotonicMs() < (delivery.notBeforeMs ?? 0))
      return false;
    const startMs = performance.now();
    try {
      changes.transact(null, (change) => {
        delivery.apply?.(change);
        moveCursor(delivery);
      });
      return pending.delete(name);
    } catch (error) {
      refusedMs += performance.now() - startMs;
      const isRefusal = error instanceof Refusal || error instanceof Problem;
      delivery.why = isRefusal ? error.message : "Something went wrong inside Felt. It will be tried again.";
      if (!isRefusal) {
        delivery.notBeforeMs = machine.monotonicMs() + AFTER_ERROR_MS;
        onError(error);
      }
      return false;
    }
  }

  async function retry(): Promise<void> {
    isRetryDue = true;
    if (isRetrying) return;
    refusedMs = 0;
    for (isRetrying = true; isRetryDue;) {
      isRetryDue = false;
      for (const name of [...pending.keys()]) {
        // Another may have been waiting for this one.
        if (attempt(name)) isRetryDue = true;
        await pace();
      }
    }
    isRetrying = false;
  }

  /** Null for one that was applied before. */
  async function prepare({ download }: Caller, delivery: Delivery): Promise<Pending | null> {
    const { serial, kind, key, mediaIds } = delivery;
    if (ended.aborted) return null;
    const isApplied = and(isOurs, eq(coreDeliveries.serial, serial));
    if (db.select().from(coreDeliveries).where(isApplied).get()) return null;
    const receiver = receivers.get(kind);
    const passedOver = { serial, kind, why: "", apply: () => undefined };
    if (!receiver && delivery.body === null) return passedOver;
    const read = receiver && deliveryKinds[kind as DeliveryKind].nullable().safeParse(delivery.body);
    if (!receiver || !read?.success) return { serial, kind, why: TOO_NEW };
    const images = new Map<string, Buffer>();
    try {
      for (const id of mediaIds) images.set(id, await download("GET /link/deliveries/media/{id}", { id }));
    } catch (error) {
      // It has been replaced meanwhile, and its later value is on its way.
      if (isGone(error)) return passedOver;
      throw error;
    }
    return { serial, kind, why: "", apply: (change) => receiver(change, { key, body: read.data, images }) };
  }

  return {
    fetched: () => fetched,
    retry: () => void retry().catch(onError),
    refusedMs: () => refusedMs,
    waiting: () => [...pending.values()].map(({ kind, why }) => ({ kind, why })),
    async fetch(caller) {
      for (let hasMore = true; hasMore;) {
        const page = await caller.ask("GET /link/deliveries", { query: { after: fetched } });
        for (const delivery of page.items) {
          const [name, next] = [`${delivery.kind} ${delivery.key}`, await prepare(caller, delivery)];
          // The venue may have left Core, and closed its database.
          if (ended.aborted) return;
          pending.delete(name);
          fetched = delivery.serial;
          if (next) pending.set(name, next);
          else if (pending.size === 0) db.transaction(() => moveCursor());
          // An erasure comes last, when all is known of whose records it must spare.
          if (delivery.kind !== "erasure") attempt(name);
          await pace();
        }
        hasMore = page.hasMore;
        if (!hasMore && page.items.length > 0) await retry();
      }
    },
  };
}
