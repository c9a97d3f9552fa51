import type { DeliveryView, WebhookView } from "#contract/webhooks.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { cursorOf, pageOfList, pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant, type Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { VenueProfile } from "../venue/index.ts";
import { withoutSecrets, type Endpoints } from "./endpoints.ts";
import { MAX_WAITING, SWITCHED_OFF, type Queue } from "./queue.ts";
import { TEST_TYPE } from "./sender.ts";
import type { Delivery, Webhook } from "./tables.ts";

/** Long enough to wait its turn behind a slow one. */
const RETRY_GRACE_MS = 60_000;

export interface Parts {
  endpoints: Endpoints;
  queue: Queue;
  /** Tells the sender and the console, once the change is on disk. */
  announce: (change: Change) => void;
}

export function addWebhookRoutes(router: Router, { endpoints, queue, announce }: Parts): void {
  function view(webhook: Webhook): WebhookView {
    const last = queue.lastTried(webhook.id);
    const fault = last && last.status !== "delivered" ? last.detail : null;
    return { ...withoutSecrets(webhook), url: webhook.url, waiting: queue.countWaiting(webhook.id), fault };
  }

  router.answer("GET /webhooks", ({ query }) => pageOfList(endpoints.all(), query, view));
  router.command("POST /webhooks", ({ body }, change) => {
    const webhook = endpoints.add(change, body);
    announce(change);
    return { ...withoutSecrets(webhook), secret: webhook.secret };
  });
  router.command("PUT /webhooks/{id}", ({ params: { id }, body }, change) => {
    if (!body.isEnabled) queue.giveUp(id, SWITCHED_OFF);
    announce(change);
    return withoutSecrets(endpoints.edit(change, id, body));
  });
  router.command("DELETE /webhooks/{id}", ({ params: { id } }, change) => {
    queue.giveUp(id, "The webhook was deleted.");
    announce(change);
    return withoutSecrets(endpoints.remove(change, id));
  });
  router.command("POST /webhooks/{id}/rotate-secret", ({ params: { id } }, change) => {
    const webhook = endpoints.rotateSecret(change, id);
    return { ...withoutSecrets(webhook), secret: webhook.secret };
  });
}

export function addDeliveryRoutes(
  router: Router,
  { machine, time, venue }: Platform & { venue: VenueProfile },
  { endpoints, queue, announce }: Parts,
): void {
  const get = (id: string): Delivery => queue.find(id) ?? refuseMissing("delivery");

  function whyNoRetry({ status, payload }: Delivery, webhook: Webhook | undefined): string | undefined {
    if (status === "delivered") return "It has been delivered.";
    if (payload === null) return "Its message is no longer kept.";
    if (!webhook) return "Its webhook was deleted.";
    return webhook.isEnabled ? undefined : SWITCHED_OFF;
  }

  function view(delivery: Delivery): DeliveryView {
    const { id, webhookId, type, status, detail, attempts, atMs, dueMs } = delivery;
    const webhook = endpoints.find(webhookId);
    return {
      ...{ id, webhookId, type, status, detail, attempts },
      webhookName: webhook?.name ?? null,
      at: instant(atMs),
      nextAttemptAt: status === "pending" ? instant(machine.wallMs() + dueMs - time.nowMs()) : null,
      canRetry: !whyNoRetry(delivery, webhook),
    };
  }

  router.answer("GET /webhook-deliveries", ({ query }) => {
    const rows = queue.newest(query.limit + 1, { webhookId: query.webhookId, beforeSerial: cursorOf(query) });
    return pageOfRows(rows, query.limit, (last) => last.serial, view);
  });
  router.answer("GET /webhook-deliveries/{id}", ({ params }) => {
    const delivery = get(params.id);
    return { ...view(delivery), payload: delivery.payload };
  });
  router.command("POST /webhooks/{id}/test", ({ params: { id } }, change) => {
    const message = { type: TEST_TYPE, timestamp: instant(change.atMs), data: { venue: venue.get().name } };
    announce(change);
    return view(queue.add(endpoints.get(id), id, message));
  });
  router.command("POST /webhook-deliveries/{id}/retry", ({ params: { id } }, change) => {
    const delivery = get(id);
    const reason = whyNoRetry(delivery, endpoints.find(delivery.webhookId));
    if (reason) refuse("cannot_retry", reason);
    if (delivery.status === "failed" && queue.countWaiting(delivery.webhookId) >= MAX_WAITING)
      refuse("cannot_retry", "Too many messages are waiting for its webhook. Try again once they have gone.");
    const expiresMs = Math.max(delivery.expiresMs, time.nowMs() + RETRY_GRACE_MS);
    queue.update(id, { status: "pending", dueMs: time.nowMs(), expiresMs });
    announce(change);
    return view(get(id));
  });
}
