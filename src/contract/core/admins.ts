import * as z from "zod";
import { noFields } from "../common.ts";
import { departureSchema, returnSchema } from "../sign-on.ts";
import type { CoreRouteSpecs } from "./declare.ts";

const adminSchema = z.object({ id: z.string(), name: z.string() });

const signedInSchema = z.object({ token: z.string(), admin: adminSchema });

export const adminRoutes = {
  "GET /health": {
    role: "public",
    summary: "Whether this worker reaches PostgreSQL and NATS",
    reply: z.object({ version: z.string(), hasDatabase: z.boolean(), hasBroker: z.boolean() }),
  },
  "GET /openapi.json": { role: "public", summary: "This document", reply: z.record(z.string(), z.unknown()) },
  "POST /admin/sign-in": {
    role: "public",
    summary: "Trade the one-time code of `felt core sign-in` for a token; refused where Core has a provider",
    maxPerMinute: 30,
    body: z.object({ code: z.string().max(200) }),
    reply: signedInSchema,
  },
  "GET /admin/sign-on": {
    role: "public",
    summary: "Where admins sign on, if Core has a provider",
    reply: z.object({ providerHost: z.string().nullable() }),
  },
  "POST /admin/sign-on/start": {
    role: "public",
    summary: "Begin single sign-on; the provider sends the browser back to /admin/signed-on",
    maxPerMinute: 60,
    body: z.object({
      asksAgain: z
        .boolean()
        .default(false)
        .describe("Even if the provider remembers this browser, as after a refusal."),
    }),
    reply: departureSchema,
  },
  "POST /admin/sign-on/finish": {
    role: "public",
    summary: "Trade the provider's answer for a token, given the admins' group and a second factor",
    maxPerMinute: 60,
    body: returnSchema,
    reply: signedInSchema,
  },
  "GET /admin/me": { role: "admin", summary: "Who this token belongs to", reply: adminSchema },
  "POST /admin/sign-out": { role: "admin", summary: "End this session", body: noFields, reply: noFields },
} satisfies CoreRouteSpecs;
