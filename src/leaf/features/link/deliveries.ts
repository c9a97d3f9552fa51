import { setImmediate as yieldToDesk } from "node:timers/promises";
import { and, eq, lte } from "drizzle-orm";
import {
  deliveryKinds,
  type Delivery,
  type DeliveryKind,
  type DeliveryOf,
} from "#contract/core/deliveries.ts";
import { Refusal } from "#domain/refusal.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Caller } from "./caller.ts";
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
  waiting: () => { kind: string; why: string }[];
}

interface Pending extends Delivery {
  images: Map<string, Buffer>;
  why: string;
}

const TOO_NEW = "It is for a newer version of Felt. Upgrade this box to take it in.";

/** What waits is kept in memory alone, as it may name people. The stored cursor stays before it. */
export function createInbox(
  { db, changes, onError }: Platform,
  venueId: string,
  after: number,
  receivers: Receivers,
): Inbox {
  const pending = new Map<string, Pending>();
  let fetched = after;
  const isOurs = eq(coreDeliveries.venueId, venueId);

  function apply({ serial, kind, key, body, images }: Pending): string | null {
    const receiver = receivers.get(kind);
    const read = receiver && deliveryKinds[kind as DeliveryKind].nullable().safeParse(body);
    if (!receiver || !read?.success) return TOO_NEW;
    try {
      changes.transact(null, (change) => {
        receiver(change, { key, body: read.data, images });
        db.insert(coreDeliveries).values({ venueId, serial }).run();
      });
      return null;
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      onError(error);
      return "Something went wrong inside Felt. It will be tried again.";
    }
  }

  function settle(names: string[]): void {
    for (const name of names) {
      const delivery = pending.get(name);
      const why = delivery && apply(delivery);
      if (delivery && why) delivery.why = why;
      else pending.delete(name);
    }
    const delivered = [...pending.values()].reduce(
      (least, { serial }) => Math.min(least, serial - 1),
      fetched,
    );
    if (delivered <= after) return;
    db.transaction(() => {
      db.update(coreCursors).set({ delivered }).where(eq(coreCursors.venueId, venueId)).run();
      db.delete(coreDeliveries)
        .where(and(isOurs, lte(coreDeliveries.serial, delivered)))
        .run();
    });
    after = delivered;
  }

  return {
    fetched: () => fetched,
    retry: () => settle([...pending.keys()]),
    waiting: () => [...pending.values()].map(({ kind, why }) => ({ kind, why })),
    async fetch({ ask, download }) {
      for (let hasMore = true; hasMore;) {
        const page = await ask("GET /link/deliveries", { query: { after: fetched } });
        for (const delivery of page.items) {
          const name = `${delivery.kind} ${delivery.key}`;
          const isApplied = db
            .select()
            .from(coreDeliveries)
            .where(and(isOurs, eq(coreDeliveries.serial, delivery.serial)))
            .get();
          const images = new Map<string, Buffer>();
          for (const id of isApplied ? [] : delivery.mediaIds)
            images.set(id, await download("GET /link/deliveries/media/{id}", { id }));
          pending.delete(name);
          if (!isApplied) pending.set(name, { ...delivery, images, why: "" });
          fetched = delivery.serial;
          settle([name]);
          await yieldToDesk();
        }
        hasMore = page.hasMore;
      }
    },
  };
}
