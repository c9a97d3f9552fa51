import * as z from "zod";
import { MAX_FINALISTS } from "#domain/series/terms.ts";
import { idSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";

const answerSchema = z.enum(["accepted", "declined"]);
const playerSchema = z.object({ playerId: z.string(), name: z.string() });

const finalistSchema = playerSchema.extend({
  rank: z.int(),
  venueName: z.string().describe("Their home venue."),
  isNewcomer: z.boolean().describe("Not in the directory until the final is taken up."),
  namesakes: z.array(playerSchema.extend({ visits: z.int() })).describe("Whom a newcomer may be."),
  seat: z
    .enum(["reserved", "waiting", "entered", "none"])
    .nullable()
    .describe("Null until the final is taken up."),
});

const hostingSchema = z.object({
  state: z.enum(["offered", "declined", "planned", "started", "finished"]),
  eventId: z.string().nullable().describe("In the lobby."),
  tournamentId: z.string().nullable(),
  finalists: z.array(finalistSchema),
});

const seriesSchema = z.object({
  id: z.string(),
  name: z.string(),
  startsOn: z.string(),
  endsOn: z.string(),
  formula: z.string(),
  rules: z.string().describe("The rest of them, in words."),
  path: z.string().describe("Of its public page at Core."),
  answer: answerSchema.nullable(),
  qualifiers: z.int(),
  planIds: z.array(z.string()).describe("The planned events whose dates all count."),
  final: z
    .object({
      venueName: z.string(),
      date: z.string(),
      time: z.string(),
      own: z
        .array(playerSchema.extend({ rank: z.int(), alias: z.string().nullable() }))
        .describe("This venue's players in it. One whose name is hidden goes by the alias at the host."),
      hosting: hostingSchema.nullable().describe("Null where another venue hosts it."),
    })
    .nullable(),
});

const nightSchema = z.object({
  id: z.string().describe("Its event's, or else its tournament's."),
  tournamentId: z.string().nullable(),
  name: z.string(),
  date: z.string(),
  state: z.enum(["upcoming", "running", "finished"]),
  entries: z.int(),
  isMarked: z.boolean(),
  isExcluded: z.boolean().describe("By the organiser."),
});

export type SeriesView = Wire<typeof seriesSchema>;
export type HostingView = Wire<typeof hostingSchema>;
export type QualifierView = Wire<typeof nightSchema>;

const marking = { role: "floor", body: z.object({ isMarked: z.boolean() }), reply: seriesSchema } as const;

export const seriesRoutes = {
  "GET /series": {
    role: "viewer",
    summary: "The regional series that this venue is invited to or takes part in",
    query: pageQuery,
    reply: pageOf(seriesSchema),
  },
  "GET /series/{id}": { role: "viewer", summary: "One series", reply: seriesSchema },
  "PUT /series/{id}/answer": {
    role: "admin",
    summary: "Take part, which makes the qualifiers' results public; or decline, or leave",
    body: z.object({ answer: answerSchema }),
    reply: seriesSchema,
  },
  "GET /series/{id}/nights": {
    role: "viewer",
    summary: "The tournaments and planned dates that can be its qualifiers, by date",
    query: pageQuery,
    reply: pageOf(nightSchema),
  },
  "PUT /series/{id}/nights/{nightId}": {
    ...marking,
    summary: "Mark a tournament or an event as a qualifier",
  },
  "PUT /series/{id}/plans/{planId}": { ...marking, summary: "Mark every date of a planned event" },
  "POST /series/{id}/final/take-up": {
    role: "floor",
    summary: "Put the final in the lobby, with a seat reserved for each finalist",
    body: z.object({
      templateId: idSchema,
      matches: z
        .array(z.object({ finalistId: idSchema, playerId: idSchema }))
        .max(MAX_FINALISTS)
        .default([])
        .describe("Newcomers who are in the directory already."),
    }),
    reply: seriesSchema,
  },
  "POST /series/{id}/final/decline": {
    role: "floor",
    summary: "Tell the organiser that this venue will not host the final",
    body: noFields,
    reply: seriesSchema,
  },
  "GET /tournaments/{id}/series": {
    role: "viewer",
    summary: "The series that a tournament is part of, or can be",
    query: pageQuery,
    reply: pageOf(
      z.object({
        id: z.string(),
        name: z.string(),
        part: z.enum(["qualifier", "excluded", "final", "none"]),
      }),
    ),
  },
} satisfies RouteSpecs;

export const seriesTopics = {
  series: {
    role: "viewer",
    summary: "A cue to fetch the regional series again",
    view: z.object({
      revision: z.string(),
      toAnswer: z.int().describe("Invitations and finals that wait for this venue."),
    }),
  },
} satisfies TopicSpecs;
