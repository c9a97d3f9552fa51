import { z } from "zod";
import { line } from "#domain/validation.ts";
import { instantSchema, pageOf, pageQuery } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";

/** A quarter of what NATS carries. An event that is larger by itself goes over HTTPS. */
export const MAX_BATCH_BYTES = 256_000;
export const MAX_EVENT_BYTES = 32 * 1024 * 1024;
export const MAX_EPOCHS = 1000;

/** All that a venue may publish or hear. */
export const subjectsOf = (
  venueId: string,
): Record<"all" | "journal" | "committed" | "nudge" | "inbox", string> => ({
  all: `venue.${venueId}.>`,
  journal: `venue.${venueId}.journal`,
  committed: `venue.${venueId}.core.committed`,
  nudge: `venue.${venueId}.core.nudge`,
  inbox: `venue.${venueId}.inbox`,
});

/** What Core would like a venue to do now. */
export type Nudge = "hello" | "deliveries";

/** PostgreSQL's text cannot hold a zero. */
export const wordSchema = z.string().regex(/^[^\0]{1,300}$/);

const position = z.int().min(0);

const eventSchema = z.object({
  position: position.min(1),
  epoch: wordSchema,
  eventId: wordSchema,
  stream: wordSchema,
  type: wordSchema,
  schemaVersion: z.int32().min(1),
  commandId: wordSchema,
  operatorId: wordSchema.nullable(),
  deviceId: wordSchema.nullable(),
  atMs: z.int(),
  payload: z.record(z.string(), z.unknown()),
});

/** Rows of one journal, in order and with no gap. */
export const batchSchema = z.object({
  epoch: wordSchema.describe("The one that the sender writes now."),
  events: z.array(eventSchema).min(1).max(10_000),
});

export const committedSchema = z.object({
  epoch: z.string(),
  position: position
    .nullable()
    .describe("Core holds that writer's journal up to here. Null: say hello first."),
  isFenced: z.boolean().describe("Another box has taken over, so what this one sends counts for nothing."),
});

export const reportSchema = z.object({
  version: line(40),
  position: position.describe("The length of its journal."),
  running: z.int().min(0).describe("Tournaments under way."),
  checks: z
    .array(z.object({ id: line(40), state: line(20) }))
    .max(50)
    .describe("Its Health page, without the words."),
});

const spanSchema = z.object({ epoch: wordSchema, first: position, last: position });

const welcomeSchema = z.object({
  name: z.string().describe("The venue's, as Core has it."),
  coreUrl: z.string().describe("Core's pages."),
  committed: position,
  committedEventId: z.string().nullable().describe("At that position, so that a forked journal is noticed."),
  isFenced: z.boolean(),
  superseded: z.int(),
  parked: z.int(),
  recordsPosition: position.nullable().describe("Records are up to date as of here. Null: send them all."),
  latestDelivery: z.int(),
  mustRotate: z.boolean(),
  broker: z.object({ url: z.string(), jwt: z.string() }),
});

export type SyncedEvent = Wire<typeof eventSchema>;
export type Batch = Wire<typeof batchSchema>;
export type Committed = Wire<typeof committedSchema>;
export type Report = Wire<typeof reportSchema>;
export type Span = Wire<typeof spanSchema>;
export type Welcome = Wire<typeof welcomeSchema>;

export const journalRoutes = {
  "POST /link/hello": {
    role: "venue",
    isForAnyEpoch: true,
    summary: "Report in, and learn where to go on from. An epoch that is new to Core takes over.",
    body: z.object({
      lineage: z.array(spanSchema).min(1).max(MAX_EPOCHS).describe("The journal's epochs, oldest first."),
      takesOver: z.boolean().default(false).describe("Even from a later one."),
      isOnBroker: z.boolean().default(false).describe("If not, Core makes sure that NATS knows the venue."),
      report: reportSchema,
    }),
    reply: welcomeSchema,
  },
  "POST /link/journal": {
    role: "venue",
    isForAnyEpoch: true,
    summary: "Send an event that is too large for the stream",
    maxBodyBytes: MAX_EVENT_BYTES,
    body: batchSchema,
    reply: committedSchema,
  },
  "GET /link/superseded": {
    role: "venue",
    isForAnyEpoch: true,
    summary: "The events that a restore left behind, newest first",
    query: pageQuery,
    reply: pageOf(eventSchema.extend({ at: instantSchema })),
  },
} satisfies CoreRouteSpecs;
