import * as z from "zod";
import { instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";
import { checkSchema } from "./upkeep.ts";

const MAX_CODE_LENGTH = 10_000;
export const MAX_SUPERSEDED_SHOWN = 20_000;

const coreSchema = z.object({
  venueId: z.string().describe("This venue's id at Core."),
  name: z.string().nullable().describe("Its name there."),
  url: z.string().nullable().describe("Core's pages."),
  state: z
    .enum(["connecting", "online", "offline", "fenced", "forked", "revoked"])
    .describe("`fenced`: a restored box has taken over. `forked`: the data was put back from a plain copy."),
  check: checkSchema.omit({ id: true }).describe("How the link stands, in words."),
  problem: z.string().nullable(),
  heardAt: instantSchema.nullable(),
  behind: z.object({
    events: z.int().describe("That Core has yet to commit."),
    since: instantSchema.nullable().describe("When the oldest of them happened."),
  }),
  hasRecordsToSend: z.boolean(),
  superseded: z.int().describe("Events that only Core holds, since a restore. They count for nothing."),
  hasUnreviewed: z.boolean().describe("Nobody has yet said that those are dealt with."),
  parked: z.int().describe("Events that Core keeps until it is upgraded."),
  waiting: z
    .array(z.object({ kind: z.string(), why: z.string() }))
    .describe("Sent by Core, and not yet applied."),
  refused: z.array(z.string()).describe("Why any records are left out."),
  keys: z.object({ ending: z.string(), issuedAt: instantSchema, expiresAt: instantSchema }),
});

const linkSchema = z.object({ core: coreSchema.nullable().describe("Null for a venue that stands alone.") });

const supersededSchema = z.object({
  id: z.string(),
  at: instantSchema,
  type: z.string(),
  about: z.string().nullable().describe("Its tournament's name."),
  summary: z.string(),
  operatorName: z.string().nullable(),
  movesMoney: z.boolean(),
});

export type LinkView = Wire<typeof linkSchema>;
export type CoreView = Wire<typeof coreSchema>;
export type SupersededRow = Wire<typeof supersededSchema>;

const byAdmin = { role: "admin", isForPeople: true, body: noFields, reply: noFields } as const;

export const linkRoutes = {
  "GET /core": { role: "floor", summary: "The link to Core, and how far behind sync is", reply: linkSchema },
  "POST /core/enrol": {
    ...byAdmin,
    summary: "Join a Core with its one-time code",
    body: z.object({ code: z.string().max(MAX_CODE_LENGTH).describe("Other text around it is ignored.") }),
  },
  "POST /core/keys/rotate": { ...byAdmin, summary: "Change this venue's certificate and API key" },
  "POST /core/take-over": {
    ...byAdmin,
    summary: "Make this box the one that counts, in place of a restored one",
  },
  "POST /core/leave": { ...byAdmin, summary: "Leave Core; what it has been sent stays there" },
  "GET /core/superseded": {
    role: "admin",
    summary: "What a restore left behind and only Core holds, as sentences, oldest first",
    query: pageQuery.extend({ only: z.enum(["money"]).optional() }),
    reply: pageOf(supersededSchema),
  },
  "POST /core/superseded/review": {
    role: "admin",
    summary: "Say that they are dealt with; Health asks again if their number changes",
    body: z.object({ count: z.int().min(0).describe("`superseded`, as it was when they were read.") }),
    reply: noFields,
  },
} satisfies RouteSpecs;

export const linkTopics = {
  core: { role: "floor", summary: "The link to Core, and how far behind sync is", view: linkSchema },
  "core/membership": {
    role: "viewer",
    summary: "Whether the venue has joined a Core, and where its pages are",
    view: z.object({ core: coreSchema.pick({ venueId: true, name: true, url: true }).nullable() }),
  },
} satisfies TopicSpecs;
