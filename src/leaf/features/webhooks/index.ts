import type { Change } from "#leaf/platform/journal/change.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import { createEndpoints } from "./endpoints.ts";
import { createQueue, type Message } from "./queue.ts";
import { addDeliveryRoutes, addWebhookRoutes } from "./routes.ts";
import { createSender } from "./sender.ts";

export interface Dependencies extends Platform {
  venue: VenueProfile;
}

export interface Webhooks {
  /** Undefined if there is none. */
  nameOf: (id: string) => string | undefined;
  /** Queues a message inside the caller's command, and returns the id of its delivery. */
  enqueue: (change: Change, webhookId: string, message: Message) => string;
  /** Undefined once the delivery is too old to be kept. */
  outcomeOf: (
    deliveryId: string,
  ) => { status: "pending" | "delivered" | "failed"; detail: string } | undefined;
  hasUnsent: () => boolean;
  pulse: () => void;
  close: () => Promise<void>;
  addRoutes: (router: Router) => void;
}

export function createWebhooks(dependencies: Dependencies, outbound = dependencies.outbound): Webhooks {
  const { topics, time } = dependencies;
  const endpoints = createEndpoints(dependencies, outbound);
  const queue = createQueue(dependencies);
  const sender = createSender(dependencies, outbound, endpoints, queue, showChange);
  let revision = time.nowMs();
  topics.define("webhooks", () => ({ revision }));

  function showChange(): void {
    revision += 1;
    topics.changed("webhooks");
  }

  function announce(change: Change): void {
    change.afterCommit(showChange);
    change.afterCommit(sender.wake);
  }

  return {
    nameOf: (id) => endpoints.find(id)?.name,
    enqueue(change, webhookId, message) {
      announce(change);
      return queue.add(endpoints.find(webhookId), webhookId, message).id;
    },
    outcomeOf(deliveryId) {
      const delivery = queue.find(deliveryId);
      return delivery && { status: delivery.status, detail: delivery.detail };
    },
    hasUnsent: queue.hasPending,
    pulse: sender.pulse,
    close: sender.close,
    addRoutes(router) {
      addWebhookRoutes(router, { endpoints, queue, announce });
      addDeliveryRoutes(router, dependencies, { endpoints, queue, announce });
    },
  };
}
