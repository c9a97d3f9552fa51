import * as z from "zod";
import type { RouteSpecs } from "./declare.ts";
import { MAX_TOPICS_PER_SOCKET, serverTimeSchema, topicNameSchema, viewMessageSchema } from "./live.ts";

export const systemRoutes = {
  "GET /health": {
    role: "public",
    summary: "Say that the venue is serving",
    reply: z.object({ status: z.literal("ok"), version: z.string(), build: z.string(), dataFormat: z.int() }),
  },
  "GET /openapi.json": { role: "public", summary: "This document", reply: z.record(z.string(), z.unknown()) },
  "GET /views": {
    role: "public",
    summary: "Poll live topics; a private topic needs a token",
    query: z.object({
      topic: z.union([topicNameSchema, z.array(topicNameSchema).max(MAX_TOPICS_PER_SOCKET)]).optional(),
    }),
    reply: serverTimeSchema.extend({
      build: z.string(),
      epoch: z.string().describe("Changes when a backup is restored."),
      views: z.array(viewMessageSchema),
    }),
  },
} satisfies RouteSpecs;
