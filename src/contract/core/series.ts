import * as z from "zod";
import { rulesSchema } from "#domain/leagues/rules.ts";
import { dateSchema, qualifyingSchema, termsSchema } from "#domain/series/terms.ts";
import { line } from "#domain/validation.ts";
import { instantSchema, noFields, pageOf, pageQuery, timeOfDaySchema } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";

const nameSchema = z.string().nullable().describe("As they allow it in public. Null if hidden or erased.");

const standingSchema = z.object({
  key: z.string().describe("Of this row in this series. It changes with a link, a merge or an erasure."),
  rank: z.int(),
  previousRank: z.int().nullable().describe("Before the latest night."),
  name: nameSchema,
  venues: z.array(z.string()).describe("Where they played, their home venue first."),
  points: z.number(),
  played: z.int(),
  wins: z.int(),
  bestPlace: z.int(),
  hasEnoughNights: z.boolean(),
  hasDeclined: z.boolean(),
  seat: z
    .object({
      venueName: z.string().nullable().describe("Whose seat it is. Null for one of the overall seats."),
      isTied: z.boolean().describe("Level with others for the last seat, so they all have one."),
    })
    .nullable()
    .describe("In the final, as things stand."),
});

const nightSchema = z.object({
  venueId: z.string(),
  venueName: z.string(),
  tournamentId: z.string(),
  name: z.string(),
  date: z.string(),
  players: z.int(),
  status: z.enum(["counted", "excluded", "outsideDates", "noNames", "formulaFails", "overLimit"]),
  problem: z.string().nullable().describe("Where the formula fails."),
  winner: nameSchema,
});

const playerSchema = standingSchema.extend({
  pagePath: z.string().nullable().describe("Their Felt profile, if it is public."),
  nights: z.array(
    nightSchema.pick({ venueName: true, name: true, date: true, players: true }).extend({
      place: z.int(),
      points: z.number(),
      isCounted: z.boolean().describe("False for one that is not among their best."),
    }),
  ),
});

const finalSchema = z.object({
  venueId: z.string(),
  venueName: z.string(),
  date: z.string(),
  time: z.string().describe("At the hosting venue."),
  state: z.enum(["offered", "declined", "planned", "started", "finished"]),
  players: z.int(),
  results: z
    .array(z.object({ place: z.int(), name: nameSchema, key: z.string().nullable() }))
    .describe("Its first ten places, once it has finished."),
});

const summarySchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  startsOn: z.string(),
  endsOn: z.string(),
  rules: rulesSchema,
  qualifying: qualifyingSchema,
  venues: z.array(z.object({ id: z.string(), name: z.string(), nights: z.int() })),
  players: z.int(),
  nights: z.int().describe("That count."),
  failedNights: z.int().describe("For which the formula fails. They score nobody."),
  problem: z.string().nullable().describe("Where the formula for totals fails. There is then no table."),
  upcoming: z.array(
    z.object({ venueName: z.string(), name: z.string(), date: z.string(), time: z.string() }),
  ),
  final: finalSchema.nullable(),
});

const ownSchema = summarySchema.extend({
  url: z.string().describe("Its public page."),
  invitations: z.array(
    z.object({ venueId: z.string(), name: z.string(), answer: z.enum(["accepted", "declined"]).nullable() }),
  ),
  takenDownFor: z.string().nullable(),
});

const listedSchema = summarySchema.pick({ id: true, name: true, startsOn: true, endsOn: true }).extend({
  createdAt: instantSchema,
  venues: z.int().describe("That take part."),
  invited: z.int().describe("That have yet to answer."),
  hasOrganiser: z.boolean().describe("False once their profile is erased."),
  takenDownFor: z.string().nullable(),
});

const playedSchema = z.object({
  id: z.string(),
  name: z.string(),
  players: z.int(),
  standing: playerSchema,
  final: finalSchema.nullable(),
  alias: z.string().nullable().describe("What the final's desk knows them as, while their name is hidden."),
});

export type StandingView = Wire<typeof standingSchema>;
export type SeriesPlayerView = Wire<typeof playerSchema>;
export type SeriesNightView = Wire<typeof nightSchema>;
export type FinalView = Wire<typeof finalSchema>;
export type SeriesSummary = Wire<typeof summarySchema>;
export type OwnSeries = Wire<typeof ownSchema>;
export type ListedSeries = Wire<typeof listedSchema>;
export type PlayedSeries = Wire<typeof playedSchema>;

const search = pageQuery.extend({ q: z.string().max(80).optional() });
const declining = z.object({ hasDeclined: z.boolean() });
const byOrganiser = { role: "person", reply: ownSchema, maxPerMinute: 120 } as const;

export const seriesRoutes = {
  "GET /leaderboards/{id}": {
    role: "public",
    summary: "A series and a page of its table",
    query: search,
    reply: pageOf(standingSchema).extend({ series: summarySchema }),
  },
  "GET /leaderboards/{id}/players/{key}": {
    role: "public",
    summary: "One row of the table, with its nights",
    reply: playerSchema,
  },
  "GET /leaderboards/{id}/nights": {
    role: "public",
    summary: "The finished qualifiers, newest first",
    query: pageQuery,
    reply: pageOf(nightSchema),
  },

  "GET /series": { role: "person", summary: "The series that you run", reply: pageOf(listedSchema) },
  "POST /series": { ...byOrganiser, summary: "Start a series", body: termsSchema, status: 201 },
  "GET /series/{id}": { role: "person", summary: "A series that you run", reply: ownSchema },
  "PUT /series/{id}": {
    ...byOrganiser,
    summary: "Change its terms and score every night again; refused if a new formula fails for any",
    body: termsSchema,
  },
  "DELETE /series/{id}": { ...byOrganiser, summary: "Delete it, and its public page", reply: noFields },
  "GET /series-venues": {
    role: "person",
    summary: "Up to 20 venues that can be invited, by a part of their name",
    query: z.object({ q: line(80).min(2) }),
    reply: pageOf(z.object({ id: z.string(), name: z.string() })),
    maxPerMinute: 300,
  },
  "PUT /series/{id}/venues/{venueId}": { ...byOrganiser, summary: "Invite a venue", body: noFields },
  "DELETE /series/{id}/venues/{venueId}": { ...byOrganiser, summary: "Withdraw a venue, with its nights" },
  "PUT /series/{id}/venues/{venueId}/nights/{tournamentId}": {
    ...byOrganiser,
    summary: "Leave a night out, or let it count again",
    body: z.object({ isExcluded: z.boolean() }),
  },
  "GET /series/{id}/field": {
    role: "person",
    summary: "Who has a seat in the final, who has declined one, and the next five in line",
    reply: pageOf(standingSchema),
  },
  "PUT /series/{id}/field/{key}": {
    ...byOrganiser,
    summary: "Say that a player declines their seat, or takes it after all",
    body: declining,
  },
  "PUT /series/{id}/final": {
    ...byOrganiser,
    summary: "Send the final to its host, or change it before it starts",
    body: z.object({
      venueId: z.uuid({ error: "Choose a venue." }),
      date: dateSchema,
      time: timeOfDaySchema,
      qualifying: qualifyingSchema.optional(),
    }),
  },
  "DELETE /series/{id}/final": { ...byOrganiser, summary: "Call the final off, before it starts" },

  "GET /me/series": { role: "person", summary: "The series that you play in", reply: pageOf(playedSchema) },
  "PUT /me/series/{id}": {
    ...byOrganiser,
    summary: "Decline your seat in the final, or take it after all",
    body: declining,
    reply: noFields,
  },

  "GET /admin/series": {
    role: "admin",
    summary: "Every series, newest first",
    query: search,
    reply: pageOf(listedSchema),
  },
  "POST /admin/series/{id}/take-down": {
    role: "admin",
    summary: "Take a series off its page and its venues; its organiser is shown why",
    body: z.object({ reason: line(200).min(1) }),
    reply: noFields,
  },
  "POST /admin/series/{id}/restore": {
    role: "admin",
    summary: "Put it back as it was",
    body: noFields,
    reply: noFields,
  },
} satisfies CoreRouteSpecs;
