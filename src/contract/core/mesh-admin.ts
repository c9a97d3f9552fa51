import * as z from "zod";
import { instantSchema, noFields, pageOf, pageQuery } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";
import { joinCodeRequest, joinCodeSchema, meshDelivery, ownDomainRequest } from "./mesh.ts";

export const MESH_STATES = [
  "trouble",
  "drifted",
  "preparing",
  "ready",
  "connected",
  "away",
  "withdrawing",
  "withdrawn",
] as const;

const stateSchema = z.enum(MESH_STATES);

const stepSchema = z.object({
  sentence: z.string(),
  reason: z
    .enum(["change", "drift", "account"])
    .describe("Core makes a `change` by itself. The others wait for an admin."),
  fault: z.string().nullable().describe("Why it last failed."),
});

const warningSchema = z.object({
  isUnsafe: z.boolean().describe("Venues are not kept apart until it is dealt with."),
  title: z.string(),
  manualStep: z.string(),
});

const reportSchema = z.object({
  at: instantSchema,
  planId: z.string().describe("Changes with the steps that wait for an admin."),
  steps: z.array(stepSchema),
  warnings: z.array(warningSchema),
  coreMachines: z.array(z.object({ name: z.string(), address: z.string(), isConnected: z.boolean() })),
});

const overviewSchema = z.object({
  mesh: z
    .object({
      managementUrl: z.string(),
      publicDomain: z.string().nullable(),
      mark: z.string().describe("Begins the name of all that this Core makes in Netbird."),
      fault: z.string().nullable().describe("Why Core's last try came to nothing."),
      progress: z.object({ done: z.int(), total: z.int() }).nullable(),
      report: reportSchema.nullable().describe("Null until Netbird has answered."),
      venues: z.record(stateSchema, z.int()).describe("How many are in each state."),
    })
    .nullable()
    .describe("Null if this Core has none."),
});

const placeSchema = z.object({
  id: z.string(),
  name: z.string(),
  state: stateSchema.describe("`ready`: its box has yet to join. `away`: it has, and is not connected."),
  fault: z.string().nullable(),
  view: meshDelivery.nullable().describe("As the venue sees it. Null once it is withdrawn."),
});

const venueReply = z.object({
  place: placeSchema.nullable().describe("Null without a mesh, for a hosted venue, and before it enrols."),
});

export type MeshState = (typeof MESH_STATES)[number];
export type MeshStep = Wire<typeof stepSchema>;
export type MeshWarning = Wire<typeof warningSchema>;
export type MeshReport = Wire<typeof reportSchema>;
export type MeshOverview = NonNullable<Wire<typeof overviewSchema>["mesh"]>;
export type MeshPlace = Wire<typeof placeSchema>;

export const meshAdminRoutes = {
  "GET /admin/mesh": {
    role: "admin",
    summary: "The mesh as Core last saw it, with the plan and what is left to do by hand",
    reply: overviewSchema,
  },
  "POST /admin/mesh/refresh": {
    role: "admin",
    summary: "Look at Netbird now",
    body: noFields,
    reply: overviewSchema,
  },
  "POST /admin/mesh/apply": {
    role: "admin",
    summary: "Carry out a plan; one that takes long goes on after the reply",
    body: z.object({ planId: z.string().max(100) }),
    reply: overviewSchema,
  },
  "POST /admin/mesh/keys": {
    role: "admin",
    summary: "A code with which a machine of Core's joins the mesh",
    body: noFields,
    reply: joinCodeSchema,
  },
  "GET /admin/mesh/venues": {
    role: "admin",
    summary: "The venues on the mesh, those that need an admin first",
    query: pageQuery.extend({ q: z.string().max(80).optional(), state: stateSchema.optional() }),
    reply: pageOf(placeSchema),
  },
  "GET /admin/venues/{id}/mesh": { role: "admin", summary: "A venue's place on the mesh", reply: venueReply },
  "POST /admin/venues/{id}/mesh/keys": {
    role: "admin",
    summary: "A code with which a venue's box or display joins the mesh",
    body: joinCodeRequest,
    reply: joinCodeSchema,
  },
  "DELETE /admin/venues/{id}/mesh/machines/{machineId}": {
    role: "admin",
    summary: "Take a display, by its id, or `box` off the mesh",
    reply: venueReply,
  },
  "PUT /admin/venues/{id}/mesh/domain": {
    role: "admin",
    summary: "Set or remove a venue's own domain; setting it again checks its records",
    body: ownDomainRequest,
    reply: venueReply,
  },
} satisfies CoreRouteSpecs;
