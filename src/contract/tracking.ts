import * as z from "zod";
import { instantSchema } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { takeShape } from "./profiles.ts";

export const MAX_ACTIONS_TOLD = 1000;

const trackingSchema = z
  .object({
    playerId: z.string(),
    name: z.string(),
    photoId: z.string().nullable(),
    seat: z.object({ tableId: z.string(), tableName: z.string(), number: z.int() }).nullable(),
    playingMs: z
      .int()
      .describe("Seated while play went on: breaks and hand-for-hand count, and pauses do not."),
    moves: z.int(),
    ...takeShape,
    history: z
      .array(
        z.object({
          position: z.int(),
          type: z.string(),
          at: instantSchema,
          operatorName: z.string().nullable(),
          summary: z.string(),
          isUndone: z.boolean(),
        }),
      )
      .describe(`Newest first, at most ${MAX_ACTIONS_TOLD}.`),
  })
  .meta({ id: "PlayerTracking" });

export type TrackingView = Wire<typeof trackingSchema>;

export const trackingRoutes = {
  "GET /tournaments/{id}/players/{playerId}": {
    role: "viewer",
    summary: "One player's night, over all their entries",
    reply: trackingSchema,
  },
} satisfies RouteSpecs;
