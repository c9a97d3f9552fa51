import * as z from "zod";
import { line, nameSchema } from "#domain/validation.ts";
import { idSchema, instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";

const DAY_MINUTES = 24 * 60;

const webhookFields = z.strictObject({
  name: nameSchema,
  url: line(2000).min(1).describe("HTTP or HTTPS, and not link-local."),
  isEnabled: z.boolean().default(true),
  retryMinutes: z
    .int()
    .min(1)
    .max(3 * DAY_MINUTES)
    .default(DAY_MINUTES)
    .describe("How long a message is worth sending."),
});

/** What a write replies. Replies are saved, and an address's path is often a secret, so it has only the origin. */
const savedSchema = z.object({
  id: z.string(),
  name: z.string(),
  origin: z.string(),
  isEnabled: z.boolean(),
  retryMinutes: z.int(),
});

const withSecret = savedSchema.extend({
  secret: z.string().nullable().describe("Shown once: a repeat by `Idempotency-Key` gives null."),
});

const webhookSchema = savedSchema
  .extend({
    url: z.string(),
    waiting: z.int().describe("Deliveries that are pending."),
    fault: z.string().nullable().describe("Why the newest delivery that was tried has not arrived."),
  })
  .meta({ id: "Webhook" });

const deliverySchema = z
  .object({
    id: z.string().describe("The `webhook-id` of every attempt."),
    webhookId: z.string(),
    webhookName: z.string().nullable().describe("Null once the webhook is deleted."),
    type: z.string(),
    at: instantSchema,
    status: z.enum(["pending", "delivered", "failed"]),
    detail: z.string(),
    attempts: z.int(),
    nextAttemptAt: instantSchema.nullable(),
    canRetry: z.boolean(),
  })
  .meta({ id: "WebhookDelivery" });

export type WebhookView = Wire<typeof webhookSchema>;
export type DeliveryView = Wire<typeof deliverySchema>;

export const webhookRoutes = {
  "GET /webhooks": {
    role: "admin",
    summary: "List the addresses that rules can call",
    query: pageQuery,
    reply: pageOf(webhookSchema),
  },
  "POST /webhooks": {
    role: "admin",
    summary: "Add a webhook, and get its signing secret",
    body: webhookFields,
    reply: withSecret,
    shownOnce: "secret",
    status: 201,
  },
  "PUT /webhooks/{id}": {
    role: "admin",
    summary: "Change a webhook; what is waiting goes to the new address",
    body: webhookFields,
    reply: savedSchema,
  },
  "DELETE /webhooks/{id}": {
    role: "admin",
    summary: "Delete a webhook, and give up what is waiting for it",
    reply: savedSchema,
  },
  "POST /webhooks/{id}/rotate-secret": {
    role: "admin",
    summary: "Replace a webhook's secret; the old one signs too for 24 hours",
    body: noFields,
    reply: withSecret,
    shownOnce: "secret",
  },
  "POST /webhooks/{id}/test": {
    role: "admin",
    summary: "Queue a `webhook.test` message, which is tried once",
    body: noFields,
    reply: deliverySchema,
  },
  "GET /webhook-deliveries": {
    role: "admin",
    summary: "List deliveries, newest first",
    query: pageQuery.extend({ webhookId: idSchema.optional() }),
    reply: pageOf(deliverySchema),
  },
  "GET /webhook-deliveries/{id}": {
    role: "admin",
    summary: "One delivery, with its message",
    reply: deliverySchema.extend({
      payload: z.string().nullable().describe("The body as sent. Dropped a day after the delivery ends."),
    }),
  },
  "POST /webhook-deliveries/{id}/retry": {
    role: "admin",
    summary: "Try a pending or failed delivery now",
    body: noFields,
    reply: deliverySchema,
  },
} satisfies RouteSpecs;

export const webhookTopics = {
  webhooks: {
    role: "admin",
    summary: "Changes whenever a webhook or a delivery does",
    view: z.object({ revision: z.int() }),
  },
} satisfies TopicSpecs;
