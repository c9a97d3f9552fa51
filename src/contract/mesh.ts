import * as z from "zod";
import { noFields } from "./common.ts";
import { joinCodeRequest, joinCodeSchema, meshDelivery, ownDomainRequest } from "./core/mesh.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";

const placeSchema = meshDelivery.extend({
  isHere: z.boolean().describe("This very computer is the box that is on the mesh, and its tunnel is up."),
  isListening: z.boolean().describe("`ADDR` lets the tunnel reach Felt."),
  isSyncOverMesh: z.boolean().describe("Otherwise sync goes to Core's public address."),
});

const meshSchema = z.object({
  mesh: placeSchema.nullable().describe("Null with no Core, with a Core that has no mesh, or when hosted."),
});

export type MeshView = Wire<typeof meshSchema>;
export type MeshPlace = Wire<typeof placeSchema>;

const byAdmin = { role: "admin", isForPeople: true, reply: meshSchema } as const;
const summary = "The venue's place on Core's mesh, as Core last told it";

export const meshRoutes = {
  "GET /mesh": { role: "admin", summary, reply: meshSchema },
  "POST /mesh/codes": {
    ...byAdmin,
    summary: "A code for `felt-mesh join`, with which the box or one display joins the mesh",
    body: joinCodeRequest.pick({ kind: true }),
    reply: joinCodeSchema.extend({ code: joinCodeSchema.shape.code.nullable() }),
    shownOnce: "code",
    status: 201,
  },
  "POST /mesh/check": {
    ...byAdmin,
    summary: "Have Core look now at who has joined, and at the records of the venue's own domain",
    body: noFields,
  },
  "PUT /mesh/domain": { ...byAdmin, summary: "Set or remove the venue's own domain", body: ownDomainRequest },
  "DELETE /mesh/box": { ...byAdmin, summary: "Take the box off the mesh, and with it the public addresses" },
  "DELETE /mesh/displays/{id}": { ...byAdmin, summary: "Take a display off the mesh" },
} satisfies RouteSpecs;

export const meshTopics = { mesh: { role: "admin", summary, view: meshSchema } } satisfies TopicSpecs;
