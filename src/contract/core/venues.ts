import { z } from "zod";
import { nameSchema } from "#domain/validation.ts";
import { instantSchema, noFields, pageOf, pageQuery } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";
import { reportSchema } from "./journal.ts";

const venueSchema = z.object({
  id: z.string(),
  name: z.string(),
  standing: z.enum(["invited", "enrolled", "revoked"]),
  createdAt: instantSchema,
  lastSeenAt: instantSchema.nullable(),
  report: reportSchema.nullable().describe("What its box last said of itself."),
});

const keySchema = z.object({
  id: z.string(),
  ending: z.string().describe("The API key's last four characters."),
  fingerprint: z.string().describe("Of the client certificate: SHA-256."),
  issuedAt: instantSchema,
  expiresAt: instantSchema,
  lastUsedAt: instantSchema.nullable(),
  revokedAt: instantSchema.nullable(),
  isDueForRotation: z.boolean(),
});

const codeSchema = z.object({ code: z.string().describe("Shown only this once."), expiresAt: instantSchema });

export type CoreVenueView = Wire<typeof venueSchema>;
export type KeyView = Wire<typeof keySchema>;
export type EnrolmentCode = Wire<typeof codeSchema>;

export const venueRoutes = {
  "GET /admin/venues": {
    role: "admin",
    summary: "The venues, by name",
    query: pageQuery.extend({ q: z.string().max(80).optional() }),
    reply: pageOf(venueSchema),
  },
  "POST /admin/venues": {
    role: "admin",
    summary: "Add a venue, and get the one-time code with which its box enrols",
    body: z.object({ name: nameSchema }),
    reply: venueSchema.extend({ enrolment: codeSchema }),
    status: 201,
  },
  "GET /admin/venues/{id}": { role: "admin", summary: "One venue", reply: venueSchema },
  "PATCH /admin/venues/{id}": {
    role: "admin",
    summary: "Rename a venue",
    body: z.object({ name: nameSchema }),
    reply: venueSchema,
  },
  "POST /admin/venues/{id}/code": {
    role: "admin",
    summary: "A new one-time code, in place of any unused one; enrolling with it ends the venue's other keys",
    body: noFields,
    reply: codeSchema,
  },
  "GET /admin/venues/{id}/keys": {
    role: "admin",
    summary: "A venue's latest 100 keys, newest first",
    reply: pageOf(keySchema),
  },
  "POST /admin/venues/{id}/keys/rotate": {
    role: "admin",
    summary: "Have the venue's box change its certificate and API key when it is next heard from",
    body: noFields,
    reply: noFields,
  },
  "POST /admin/venues/{id}/keys/revoke": {
    role: "admin",
    summary: "End the venue's keys and codes at once; what it has sent stays",
    body: noFields,
    reply: venueSchema,
  },
} satisfies CoreRouteSpecs;
