import { z } from "zod";
import { instantSchema, noFields } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";

const coreSchema = z.object({
  venueId: z.string().describe("This venue's id at Core."),
  name: z.string().nullable().describe("Its name there."),
  url: z.string().nullable().describe("Core's pages."),
  state: z
    .enum(["connecting", "online", "offline", "fenced", "forked", "revoked"])
    .describe("`fenced`: a restored box has taken over. `forked`: the data was put back from a plain copy."),
  problem: z.string().nullable(),
  heardAt: instantSchema.nullable(),
  behind: z.object({
    events: z.int().describe("That Core has yet to commit."),
    since: instantSchema.nullable().describe("When the oldest of them happened."),
  }),
  hasRecordsToSend: z.boolean(),
  superseded: z.int().describe("Events that only Core holds, since a restore. They count for nothing."),
  parked: z.int().describe("Events that Core keeps until it is upgraded."),
  waiting: z
    .array(z.object({ kind: z.string(), why: z.string() }))
    .describe("Sent by Core, and not yet applied."),
  refused: z.array(z.string()).describe("Why Core left records out."),
  keys: z.object({ ending: z.string(), issuedAt: instantSchema, expiresAt: instantSchema }),
});

const linkSchema = z.object({ core: coreSchema.nullable().describe("Null for a venue that stands alone.") });

export type LinkView = Wire<typeof linkSchema>;

const byAdmin = { role: "admin", isForPeople: true, body: noFields, reply: noFields } as const;

export const linkRoutes = {
  "GET /core": { role: "floor", summary: "The link to Core, and how far behind sync is", reply: linkSchema },
  "POST /core/enrol": {
    ...byAdmin,
    summary: "Join a Core with its one-time code",
    body: z.object({ code: z.string().max(2000) }),
  },
  "POST /core/keys/rotate": { ...byAdmin, summary: "Change this venue's certificate and API key" },
  "POST /core/take-over": {
    ...byAdmin,
    summary: "Make this box the one that counts, in place of a restored one",
  },
  "POST /core/leave": { ...byAdmin, summary: "Leave Core; what it has been sent stays there" },
} satisfies RouteSpecs;

export const linkTopics = {
  core: { role: "floor", summary: "The link to Core, and how far behind sync is", view: linkSchema },
  "core/membership": {
    role: "viewer",
    summary: "Whether the venue has joined a Core, and where its pages are",
    view: z.object({ core: coreSchema.pick({ venueId: true, name: true, url: true }).nullable() }),
  },
} satisfies TopicSpecs;
