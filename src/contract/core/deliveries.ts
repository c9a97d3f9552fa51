import * as z from "zod";
import { fileSchema } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";
import { meshDelivery } from "./mesh.ts";
import { profileDeliveries } from "./profile-links.ts";
import { seriesDelivery } from "./series-sync.ts";
import { sharedSchema } from "./sharing.ts";

/** What Core owns and sends down to a venue. Each is sent whole whenever it changes. */
export const deliveryKinds = {
  shared: sharedSchema,
  ...profileDeliveries,
  series: seriesDelivery,
  mesh: meshDelivery,
};

export type DeliveryKind = keyof typeof deliveryKinds;
export type DeliveryOf<Kind extends DeliveryKind> = Wire<(typeof deliveryKinds)[Kind]>;

const deliverySchema = z.object({
  serial: z.int().describe("Rises with each change."),
  kind: z.string(),
  key: z.string(),
  body: z.unknown().describe("Null withdraws it."),
  mediaIds: z.array(z.string()),
});

export type Delivery = Wire<typeof deliverySchema>;

export const deliveryRoutes = {
  "GET /link/deliveries": {
    role: "venue",
    // A box that was left behind must still hear of erasures.
    isForAnyEpoch: true,
    summary: "Up to 100 deliveries that changed after a serial, oldest first",
    query: z.object({ after: z.coerce.number().int().min(0) }),
    reply: z.object({ items: z.array(deliverySchema), hasMore: z.boolean() }),
  },
  "GET /link/deliveries/media/{id}": {
    role: "venue",
    isForAnyEpoch: true,
    summary: "A delivery's image",
    reply: fileSchema,
  },
} satisfies CoreRouteSpecs;
