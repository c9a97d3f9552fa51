import { and, count, desc, eq, gt, inArray, isNotNull, lt, lte, min, ne, or, type SQL } from "drizzle-orm";
import type { Platform } from "#leaf/platform/index.ts";
import { deliveries, type Delivery, type Webhook } from "./tables.ts";

/** For each webhook, so that a dead one crowds out no other. */
export const MAX_WAITING = 1000;
const MAX_PAYLOAD_KB = 64;
const MAX_ENDED = 5000;
const DAY_MS = 24 * 60 * 60_000;
/** A message may name a player. */
const PAYLOAD_KEPT_MS = DAY_MS;
const DELIVERY_KEPT_MS = 7 * DAY_MS;

export const SWITCHED_OFF = "The webhook is switched off.";

export interface Message {
  type: string;
  timestamp: string;
  data: object;
}

export interface Queue {
  add: (webhook: Webhook | undefined, webhookId: string, message: Message) => Delivery;
  find: (id: string) => Delivery | undefined;
  newest: (limit: number, filter: { webhookId?: string; beforeSerial?: number }) => Delivery[];
  lastTried: (webhookId: string) => Delivery | undefined;
  countWaiting: (webhookId: string) => number;
  /** The oldest due delivery of each webhook. */
  due: () => Delivery[];
  hasPending: () => boolean;
  update: (id: string, fields: Partial<Delivery>) => void;
  giveUp: (webhookId: string, detail: string) => void;
  /** Ends what is no longer worth sending. */
  expire: () => void;
  forgetOld: () => void;
}

export function createQueue({ db, machine, time }: Platform): Queue {
  const { serial, status, dueMs } = deliveries;
  const [isPending, hasEnded] = [eq(status, "pending"), ne(status, "pending")];
  const isFor = (webhookId: string): SQL => eq(deliveries.webhookId, webhookId);
  const newestWhere = (where: SQL | undefined, limit: number, offset = 0): Delivery[] =>
    db.select().from(deliveries).where(where).orderBy(desc(serial)).limit(limit).offset(offset).all();

  // Asked every second, by every venue in the process.
  const anyPending = db.select({ serial }).from(deliveries).where(isPending).limit(1).prepare();

  function fail(where: SQL | undefined, detail?: string): void {
    const failed = { status: "failed", detail, dueMs: time.nowMs() } as const;
    db.update(deliveries).set(failed).where(and(isPending, where)).run();
  }

  function faultOf(webhook: Webhook | undefined, isTooLarge: boolean): string | undefined {
    if (!webhook) return "The webhook was deleted.";
    if (isTooLarge) return `The message passed the limit of ${MAX_PAYLOAD_KB} KB.`;
    return webhook.isEnabled ? undefined : SWITCHED_OFF;
  }

  return {
    add(webhook, webhookId, message) {
      const payload = JSON.stringify(message);
      const isTooLarge = Buffer.byteLength(payload) > MAX_PAYLOAD_KB * 1024;
      const fault = faultOf(webhook, isTooLarge);
      const added = db
        .insert(deliveries)
        .values({
          id: `msg_${machine.newId()}`,
          webhookId,
          type: message.type,
          atMs: machine.wallMs(),
          status: fault ? "failed" : "pending",
          detail: fault ?? "Not yet sent.",
          attempts: 0,
          dueMs: time.nowMs(),
          expiresMs: time.nowMs() + (webhook?.retryMinutes ?? 0) * 60_000,
          payload: isTooLarge ? null : payload,
        })
        .returning()
        .get();
      const [spare] = newestWhere(and(isFor(webhookId), isPending), 1, MAX_WAITING);
      if (spare) fail(eq(serial, spare.serial), "Too many newer messages were waiting.");
      return added;
    },
    find: (id) => newestWhere(eq(deliveries.id, id), 1)[0],
    newest: (limit, { webhookId, beforeSerial = Number.MAX_SAFE_INTEGER }) =>
      newestWhere(and(lt(serial, beforeSerial), webhookId ? isFor(webhookId) : undefined), limit),
    lastTried: (webhookId) => newestWhere(and(isFor(webhookId), gt(deliveries.attempts, 0)), 1)[0],
    countWaiting: (webhookId) =>
      db
        .select({ waiting: count() })
        .from(deliveries)
        .where(and(isFor(webhookId), isPending))
        .get()?.waiting ?? 0,
    hasPending: () => anyPending.get() !== undefined,
    due() {
      if (!anyPending.get()) return [];
      const firsts = db
        .select({ serial: min(serial) })
        .from(deliveries)
        .where(and(isPending, lte(dueMs, time.nowMs())))
        .groupBy(deliveries.webhookId);
      return db.select().from(deliveries).where(inArray(serial, firsts)).orderBy(dueMs).all();
    },
    update: (id, fields) => void db.update(deliveries).set(fields).where(eq(deliveries.id, id)).run(),
    giveUp: (webhookId, detail) => fail(isFor(webhookId), detail),
    expire: () => fail(lt(deliveries.expiresMs, time.nowMs())),
    forgetOld() {
      const [spare] = newestWhere(hasEnded, 1, MAX_ENDED);
      const isOld = or(lt(dueMs, time.nowMs() - DELIVERY_KEPT_MS), spare && lte(serial, spare.serial));
      db.delete(deliveries).where(and(hasEnded, isOld)).run();
      db.update(deliveries)
        .set({ payload: null })
        .where(and(hasEnded, isNotNull(deliveries.payload), lt(dueMs, time.nowMs() - PAYLOAD_KEPT_MS)))
        .run();
    },
  };
}
