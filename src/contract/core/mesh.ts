import * as z from "zod";
import { instantSchema } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";
import { hostNameSchema } from "./hosting.ts";

/** The key of a venue's one `mesh` delivery. */
export const MESH_KEY = "mesh";

/** A join code is `feltmesh1,KIND,HOSTNAME,SETUP_KEY,MANAGEMENT_URL`. No part holds a comma or a space. */
export const JOIN_CODE_PREFIX = "feltmesh1";
export const JOIN_CODE_MINUTES = 60;

/** For each venue. Codes that are still to be used count as displays too. */
export const MAX_MESH_DISPLAYS = 50;
export const MAX_OPEN_JOIN_CODES = 10;

export const DEFAULT_BOX_PORT = 8080;

const portSchema = z.int().min(1).max(65_535).describe("Where the box serves plain HTTP.");

const ownDomainSchema = hostNameSchema;

const peerFields = {
  isConnected: z.boolean().describe("To Netbird's management, when Core last looked."),
  address: z.string().nullable().describe("On the mesh."),
  lastSeenAt: instantSchema.nullable().describe("Null while it is connected."),
};

const ownDomainViewSchema = z.object({
  name: z.string(),
  cnameTarget: z.string().describe("What a CNAME record at `name` must point to."),
  records: z
    .array(z.object({ name: z.string(), target: z.string(), isFound: z.boolean() }))
    .describe("Every CNAME record that the domain's owner must add, that one first."),
  state: z
    .enum(["waiting", "verified", "live"])
    .describe("`waiting`: for its records. `verified`: they are right, and it is not served yet."),
  detail: z.string().describe("A sentence for people."),
  checkedAt: instantSchema.nullable(),
});

export const meshDelivery = z.object({
  state: z
    .enum(["preparing", "ready", "joined"])
    .describe("`preparing`: Core has yet to make its place. `ready`: the box may join. `joined`: it has."),
  detail: z.string().nullable().describe("What holds things up, as a sentence."),
  managementUrl: z.string(),
  boxName: z
    .string()
    .describe("As the-crown.felt.internal. Only its own displays and admins can look it up."),
  coreName: z.string(),
  url: z
    .string()
    .nullable()
    .describe("Its public address, which stays beside its own domain. Null if the mesh has no proxy."),
  isPublished: z.boolean().describe("The proxy serves `url`."),
  ownDomain: ownDomainViewSchema.nullable(),
  box: z.object({ isJoined: z.boolean(), ...peerFields, port: portSchema }),
  displays: z.array(z.object({ id: z.string(), name: z.string(), ...peerFields })),
});

export const joinCodeSchema = z.object({
  code: z.string().describe(`Shown only this once. It works once, within ${JOIN_CODE_MINUTES} minutes.`),
  expiresAt: instantSchema,
});

export const joinCodeRequest = z.object({ kind: z.enum(["box", "display"]), port: portSchema.optional() });
export const ownDomainRequest = z.object({ name: ownDomainSchema.nullable() });

export type VenueMesh = Wire<typeof meshDelivery>;
export type OwnDomain = Wire<typeof ownDomainViewSchema>;
export type JoinCode = Wire<typeof joinCodeSchema>;

/** Each refuses with `no_mesh` where Core has none, and those that need Netbird with `mesh_unavailable`. */
export const meshRoutes = {
  "POST /link/mesh/keys": {
    role: "venue",
    summary: "A code with which one machine joins the mesh; a box that joins takes the place of the last",
    maxPerMinute: 30,
    body: joinCodeRequest,
    reply: joinCodeSchema,
  },
  "PUT /link/mesh/box": {
    role: "venue",
    summary: "Say on which port the box serves, when that is not the delivery's",
    maxPerMinute: 30,
    body: z.object({ port: portSchema }),
    reply: meshDelivery,
  },
  "DELETE /link/mesh/box": {
    role: "venue",
    summary: "Take the box off the mesh, and with it the public addresses",
    maxPerMinute: 30,
    reply: meshDelivery,
  },
  "DELETE /link/mesh/displays/{id}": {
    role: "venue",
    summary: "Take a display off the mesh",
    maxPerMinute: 60,
    reply: meshDelivery,
  },
  "PUT /link/mesh/domain": {
    role: "venue",
    summary: "Set or remove the venue's own domain",
    maxPerMinute: 30,
    body: ownDomainRequest,
    reply: meshDelivery,
  },
  "POST /link/mesh/domain/check": {
    role: "venue",
    summary: "Look now at the domain's records, and at who has joined",
    maxPerMinute: 30,
    body: z.object({}),
    reply: meshDelivery,
  },
} satisfies CoreRouteSpecs;
