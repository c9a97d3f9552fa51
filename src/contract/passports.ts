import * as z from "zod";
import { instantSchema, noFields } from "./common.ts";
import type { RouteSpecs } from "./declare.ts";

export const passportRoutes = {
  "POST /play/me/felt-profile/offer": {
    role: "player",
    summary: "Ask Core for a one-time address at which the player can link their Felt profile",
    body: noFields,
    reply: z.object({ url: z.string(), expiresAt: instantSchema }),
  },
  "DELETE /play/me/felt-profile": {
    role: "player",
    summary: "Unlink the player's own Felt profile",
    reply: noFields,
  },
  "DELETE /players/{id}/felt-profile": {
    role: "floor",
    summary: "Unlink a player's Felt profile, with or without Core in reach",
    reply: noFields,
  },
} satisfies RouteSpecs;
