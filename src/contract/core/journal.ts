import * as z from "zod";
import { line } from "#domain/validation.ts";
import { instantSchema, pageOf, pageQuery } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";

/** A quarter of what NATS carries. An event that is larger by itself goes over HTTPS. */
export const MAX_BATCH_BYTES = 256_000;
const MAX_EVENT_BYTES = 32 * 1024 * 1024;
export const MAX_BATCH_EVENTS = 1000;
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
const author = z
  .string()
  .regex(/^[^\0]{0,300}$/)
  .nullable();

const eventSchema = z.object({
  position: position.min(1),
  epoch: wordSchema,
  eventId: wordSchema,
  stream: wordSchema,
  type: wordSchema,
  schemaVersion: z.int32().min(1),
  commandId: wordSchema,
  operatorId: author,
  deviceId: author,
  atMs: z.int(),
  payload: z.record(z.string(), z.unknown()),
});

export const batchIdSchema = z
  .string()
  .max(100)
  .default("")
  .describe("New for each sending; the answer repeats it.");

export const batchSchema = z.object({
  id: batchIdSchema,
  epoch: wordSchema.describe("The one that the sender writes now."),
  after: wordSchema
    .nullable()
    .default(null)
    .describe("The id of the event before these; null at position 1."),
  events: z
    .array(eventSchema)
    .min(1)
    .max(MAX_BATCH_EVENTS)
    .refine(
      (events) =>
        events.every((event, at) => event.position === (events[0]?.position ?? 0) + at) &&
        new Set(events.map(({ eventId }) => eventId)).size === events.length,
      "Must be rows of one journal, in order, with no gap and none twice.",
    ),
});

const tallySchema = z.object({ superseded: z.int(), parked: z.int() });

export const committedSchema = z.object({
  id: z.string(),
  outcome: z
    .enum(["counted", "superseded", "gap", "refused"])
    .describe("With the first two, Core holds the whole batch. After a gap, say hello."),
  tally: tallySchema.nullable().describe("Null if this batch did not change it."),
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

const welcomeSchema = tallySchema.extend({
  name: z.string().describe("The venue's, as Core has it."),
  coreUrl: z.string().describe("Core's pages."),
  committed: position.describe("Of the latest mark that the caller need not send again."),
  head: z
    .object({ position, eventId: z.string() })
    .nullable()
    .describe(
      "The last event that counts, if the caller's epoch sent it. A journal that lacks it has forked.",
    ),
  isFenced: z.boolean().describe("Another box has taken over, so what this one sends counts for nothing."),
  recordsPosition: position.nullable().describe("Records are up to date as of here. Null: send them all."),
  latestDelivery: z.int(),
  mustRotate: z.boolean(),
  broker: z.object({ url: z.string(), jwt: z.string() }),
});

export type SyncedEvent = Wire<typeof eventSchema>;
export type Batch = Wire<typeof batchSchema>;
export type Committed = Wire<typeof committedSchema>;
export type Report = Wire<typeof reportSchema>;
export type Tally = Wire<typeof tallySchema>;
export type Welcome = Wire<typeof welcomeSchema>;

export const journalRoutes = {
  "POST /link/hello": {
    role: "venue",
    isForAnyEpoch: true,
    summary: "Report in, and learn where to go on from. An epoch that is new to Core takes over.",
    body: z.object({
      earlierEpochs: z.array(wordSchema).max(MAX_EPOCHS).default([]).describe("None of them can take over."),
      marks: z
        .array(wordSchema)
        .max(100)
        .default([])
        .describe("Ids of some of its events, the latest first."),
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
