import { z } from "zod";
import { noFields } from "../common.ts";
import type { CoreRouteSpecs } from "./declare.ts";

const adminSchema = z.object({ id: z.string(), name: z.string() });

export const adminRoutes = {
  "GET /health": {
    role: "public",
    summary: "Whether this worker reaches PostgreSQL and NATS",
    reply: z.object({ version: z.string(), hasDatabase: z.boolean(), hasBroker: z.boolean() }),
  },
  "GET /openapi.json": { role: "public", summary: "This document", reply: z.record(z.string(), z.unknown()) },
  "POST /admin/sign-in": {
    role: "public",
    summary: "Trade the one-time code of `felt core sign-in` for a token",
    maxPerMinute: 30,
    body: z.object({ code: z.string().max(200) }),
    reply: z.object({ token: z.string(), admin: adminSchema }),
  },
  "GET /admin/me": { role: "admin", summary: "Who this token belongs to", reply: adminSchema },
  "POST /admin/sign-out": { role: "admin", summary: "End this session", body: noFields, reply: noFields },
} satisfies CoreRouteSpecs;
