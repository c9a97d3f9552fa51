import * as z from "zod";
import { idSchema, instantSchema, noFields } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";

/** The names in Core's certificates. A Leaf trusts only Core's own authority, so they hold at any address. */
export const LINK_NAME = "core.felt.internal";
export const BROKER_NAME = "nats.felt.internal";

/** With each call, a Leaf says which epoch it writes. */
export const EPOCH_HEADER = "felt-epoch";

export const CODE_PREFIX = "felt1.";

/** An enrolment code is the prefix, and then this as JSON in base64url. */
export const codeContentSchema = z.tuple([
  z.url({ protocol: /^https$/ }).describe("Core's link."),
  z.string().describe("SHA-256 of its authority's certificate, in base64url."),
  z.string().describe("The secret."),
]);

const publicKey = z.string().max(1000).describe("P-256, as PEM. The private half never leaves the venue.");

const keysSchema = z.object({
  venueId: z.string(),
  certificate: z.string(),
  apiKey: z.string(),
  expiresAt: instantSchema,
});

export type IssuedKeys = Wire<typeof keysSchema>;

export const enrolmentRoutes = {
  "POST /link/enrol": {
    role: "public",
    summary: "Trade a one-time code for a client certificate and an API key",
    maxPerMinute: 1000,
    body: z.object({ secret: z.string().max(200), leafId: idSchema, publicKey }),
    reply: keysSchema,
  },
  "POST /link/rotate": {
    role: "venue",
    summary: "Get new keys; the old ones end when these are first used",
    maxPerMinute: 10,
    body: z.object({ publicKey }),
    reply: keysSchema,
  },
  "POST /link/leave": { role: "venue", summary: "End this venue's keys", body: noFields, reply: noFields },
} satisfies CoreRouteSpecs;
