import * as z from "zod";
import { nameSchema } from "#domain/validation.ts";
import { instantSchema, noFields, pageOf, pageQuery } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";

const HOST_NAME = /^(?=.{1,253}$)([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z]([a-z\d-]{0,61}[a-z\d])?$/;

/** People paste whole addresses. */
export const hostNameSchema = z
  .string()
  .max(300)
  .trim()
  .toLowerCase()
  .overwrite((text) => text.replace(/^https?:\/\//, "").replace(/\.?(:\d+)?\/?$/, ""))
  .regex(
    HOST_NAME,
    "Must be a name such as anchor.venues.example.com, in plain letters, digits and hyphens.",
  );

const hostReportSchema = z.object({
  open: z.int(),
  playing: z.int().describe("Venues with a running clock."),
  memoryBytes: z.int(),
  freeDiskBytes: z.int(),
});

const hostSchema = hostReportSchema.extend({
  id: z.string(),
  name: z.string().describe("Its machine and process."),
  pattern: z.string().describe("How people reach its venues, such as https://*.venues.example.com."),
  startedAt: instantSchema,
  isAnswering: z.boolean(),
  venues: z.int(),
});

const hostedVenueSchema = z.object({
  id: z.string().describe("The venue's id."),
  name: z.string(),
  hostName: z.string(),
  url: z.string(),
  state: z
    .enum(["resting", "open", "playing", "failed", "unowned", "moved", "closed"])
    .describe("`resting` opens at the next request. `moved`: a box has taken over."),
  fault: z.string().nullable(),
  owner: z.string().nullable().describe("The name of the host that holds its lease."),
  fence: z.int(),
  endedAt: instantSchema.nullable(),
});

const pinSchema = z.object({
  operator: z.string(),
  pin: z.string().describe("Shown only this once."),
  passphrase: z.string().describe("Needed beside the PIN on each new device."),
});

export type HostReport = Wire<typeof hostReportSchema>;
export type HostView = Wire<typeof hostSchema>;
export type HostedVenueView = Wire<typeof hostedVenueSchema>;
export type HostedPin = Wire<typeof pinSchema>;

const action = { role: "admin", body: noFields, reply: hostedVenueSchema } as const;

export const hostingRoutes = {
  "GET /admin/hosts": { role: "admin", summary: "The processes that host venues", reply: pageOf(hostSchema) },
  "GET /admin/hosted-venues": {
    role: "admin",
    summary: "The hosted venues, by name",
    query: pageQuery.extend({ q: z.string().max(80).optional() }),
    reply: pageOf(hostedVenueSchema),
  },
  "POST /admin/hosted-venues": {
    role: "admin",
    summary: "Add a venue that needs no box, and get its first admin's PIN",
    body: z.object({ name: nameSchema, hostName: hostNameSchema }),
    reply: hostedVenueSchema.extend({
      logIn: pinSchema.nullable().describe("Null if its host did not answer: reset the PIN later."),
    }),
    status: 201,
  },
  "GET /admin/hosted-venues/{id}": { role: "admin", summary: "A hosted venue", reply: hostedVenueSchema },
  "POST /admin/hosted-venues/{id}/reset-pin": {
    ...action,
    summary: "Give the venue's first admin a new PIN and passphrase",
    reply: pinSchema,
  },
  "POST /admin/hosted-venues/{id}/close": { ...action, summary: "Stop serving it; its data stays" },
  "POST /admin/hosted-venues/{id}/reopen": {
    ...action,
    summary: "Serve it and sync it again, with new keys, in place of any box that took over",
  },
  "DELETE /admin/hosted-venues/{id}": {
    role: "admin",
    summary: "Delete the hosted copy of a venue that has moved or is closed; what Core holds of it stays",
    reply: noFields,
  },
} satisfies CoreRouteSpecs;
