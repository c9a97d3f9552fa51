import * as z from "zod";
import { nameSchema } from "#domain/validation.ts";
import { amountSchema, currencySchema, instantSchema, noFields, pageOf, pageQuery } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";
import { reportSchema } from "./journal.ts";

/** A box reports in about once a minute. */
export const SILENT_AFTER_MINUTES = 5;

export const VENUE_STATES = [
  "inStep",
  "behind",
  "silent",
  "trouble",
  "resting",
  "invited",
  "revoked",
] as const;

const stateSchema = z.enum(VENUE_STATES);

const venueSchema = z.object({
  id: z.string(),
  name: z.string(),
  standing: z.enum(["invited", "enrolled", "revoked"]),
  state: stateSchema.describe(
    `\`silent\`: not heard from for ${SILENT_AFTER_MINUTES} minutes. \`trouble\`: a Health check has a fault, events are parked, or its host cannot open it. \`resting\`: hosted, and closed until someone asks for it.`,
  ),
  isHosted: z.boolean(),
  behind: z.int().describe("Events that it had at its last report, and that Core has yet to commit."),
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

const overviewSchema = z.object({
  venues: z.record(stateSchema, z.int()).describe("How many are in each state."),
  running: z.int().describe("Tournaments under way, at the venues that are heard from."),
  worries: z.array(venueSchema).describe("Up to ten: those in trouble, then those behind, then the silent."),
});

const superseded = z.int().describe("Events that a restore left behind. They count for nothing.");

const journalSchema = z.object({
  committed: z.int().describe("Core holds the venue's journal up to here."),
  superseded,
  parked: z.int().describe("Events from a newer Felt, kept until Core is upgraded."),
  nights: z.int(),
  epochs: z
    .array(
      z.object({
        epoch: z.string(),
        isCurrent: z.boolean(),
        first: z.int().nullable().describe("A position. Null while Core holds none of its events."),
        last: z.int().nullable(),
        startedAt: instantSchema.nullable(),
        superseded,
      }),
    )
    .describe("Each restore starts one. The current one comes first."),
});

const nightSchema = z.object({
  tournamentId: z.string(),
  name: z.string(),
  at: instantSchema,
  currency: currencySchema,
  fieldSize: z.int(),
  prizes: amountSchema,
  isImported: z.boolean(),
});

export type Overview = Wire<typeof overviewSchema>;
export type VenueJournal = Wire<typeof journalSchema>;
export type VenueNight = Wire<typeof nightSchema>;
export type VenueState = (typeof VENUE_STATES)[number];
export type CoreVenueView = Wire<typeof venueSchema>;
export type KeyView = Wire<typeof keySchema>;
export type EnrolmentCode = Wire<typeof codeSchema>;

export const venueRoutes = {
  "GET /admin/overview": { role: "admin", summary: "How the venues are", reply: overviewSchema },
  "GET /admin/venues": {
    role: "admin",
    summary: "The venues, by name",
    query: pageQuery.extend({
      q: z.string().max(80).optional().describe("Part of a name, whatever its case and accents, or an id."),
      state: stateSchema.optional(),
    }),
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
  "DELETE /admin/venues/{id}": {
    role: "admin",
    summary: "Remove a venue that never enrolled",
    reply: noFields,
  },
  "GET /admin/venues/{id}/journal": {
    role: "admin",
    summary: "What Core holds of a venue's journal",
    reply: journalSchema,
  },
  "GET /admin/venues/{id}/nights": {
    role: "admin",
    summary: "A venue's finished tournaments, newest first",
    query: pageQuery,
    reply: pageOf(nightSchema),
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
    reply: pageOf(keySchema).extend({
      codeExpiresAt: instantSchema.nullable().describe("Of a code that is still to be used."),
    }),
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
