import * as z from "zod";
import { formulaSchema } from "#domain/formula/schema.ts";
import {
  leagueSchema,
  pointsSchema,
  ROLES,
  rulesSchema,
  seasonSchema,
  seasonShape,
  weightSchema,
} from "#domain/leagues/rules.ts";
import { pointsVocabulary } from "#domain/points/vocabulary.ts";
import { line, nameSchema } from "#domain/validation.ts";
import { currencySchema, idSchema, instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { patchOf } from "./patch.ts";

const seasonViewSchema = z
  .object({
    id: z.string(),
    leagueId: z.string(),
    leagueName: z.string(),
    name: z.string(),
    startsOn: z.string(),
    endsOn: z.string().nullable(),
    rules: rulesSchema,
    currency: currencySchema.describe("Nights in any other give points, and are left out of sums of money."),
    isArchived: z.boolean().describe("Its table is frozen, and nothing in it can change."),
    nights: z.int().describe("Those that are scored."),
    blockedNights: z.int(),
    leader: z.object({ playerId: z.string(), name: z.string(), total: z.number() }).nullable(),
  })
  .meta({ id: "Season" });

const leagueViewSchema = leagueSchema
  .extend({
    id: z.string(),
    currentSeasonId: z
      .string()
      .nullable()
      .describe("The one that today falls in, or else the latest to have begun."),
    seasons: z.array(seasonViewSchema).describe("Newest first."),
  })
  .meta({ id: "League" });

const problemOfFormulaSchema = z
  .object({
    message: z.string(),
    from: z.int().describe("An offset in the formula, from 0."),
    to: z.int(),
    playerName: z.string().nullable().describe("The first player for whom it fails."),
  })
  .meta({ id: "FormulaProblem" });

export const seasonNightSchema = z
  .object({
    seasonId: z.string(),
    seasonName: z.string(),
    leagueId: z.string(),
    leagueName: z.string(),
    tournamentId: z.string(),
    name: z.string(),
    date: z.string().describe("The venue's date on which it began."),
    players: z.int(),
    winner: z.string().nullable(),
    formula: z.string().nullable().describe("What it was scored with."),
    weight: z.number(),
    status: z
      .enum(["scored", "waiting", "blocked"])
      .describe("`waiting` until it is finished. `blocked` by its formula: it then gives nobody any points."),
    problem: problemOfFormulaSchema.nullable(),
  })
  .meta({ id: "SeasonNight" });

export const adjustmentSchema = z
  .object({
    id: z.string(),
    playerId: z.string(),
    name: z.string(),
    tournamentId: z.string().nullable(),
    points: z.number(),
    reason: z.string(),
    at: instantSchema,
    by: z.string().nullable(),
  })
  .meta({ id: "PointsAdjustment" });

const roleSchema = z.object({ playerId: z.string(), name: z.string(), role: z.enum(ROLES), played: z.int() });

type PatchOf<Schema extends z.ZodType> = z.ZodType<Partial<z.output<Schema>>, Partial<z.input<Schema>>>;
const seasonDetails = z.object(seasonShape).omit({ rules: true });
const leaguePatch = patchOf(leagueSchema) as PatchOf<typeof leagueSchema>;
const seasonPatch = patchOf(seasonDetails) as PatchOf<typeof seasonDetails>;

export type LeagueView = Wire<typeof leagueViewSchema>;
export type SeasonView = Wire<typeof seasonViewSchema>;
export type SeasonNight = Wire<typeof seasonNightSchema>;
export type AdjustmentView = Wire<typeof adjustmentSchema>;
export type LeagueRole = Wire<typeof roleSchema>;

export const leagueRoutes = {
  "GET /leagues": {
    role: "viewer",
    summary: "List leagues, by name",
    query: pageQuery,
    reply: pageOf(leagueViewSchema),
  },
  "POST /leagues": {
    role: "floor",
    summary: "Make a league, and with it its first season if one is given",
    body: leagueSchema.extend({ season: seasonSchema.optional() }),
    reply: leagueViewSchema,
    status: 201,
  },
  "GET /leagues/{id}": { role: "viewer", summary: "A league and its seasons", reply: leagueViewSchema },
  "PATCH /leagues/{id}": {
    role: "floor",
    summary: "Change a league",
    body: leaguePatch,
    reply: leagueViewSchema,
  },
  "POST /leagues/{id}/duplicate": {
    role: "floor",
    summary: "Copy a league with its seasons' dates and rules, and without members or nights",
    body: z.object({ name: nameSchema.optional().describe('By default, the name with "copy" after it.') }),
    reply: leagueViewSchema,
    status: 201,
  },
  "DELETE /leagues/{id}": {
    role: "admin",
    summary: "Delete a league whose seasons have no nights",
    reply: noFields,
  },
  "GET /leagues/{id}/players": {
    role: "viewer",
    summary: "Its members and guests, by name: all who were given a role or have played",
    query: pageQuery,
    reply: pageOf(roleSchema),
  },
  "PUT /leagues/{id}/players/{playerId}": {
    role: "floor",
    summary: "Make a player a member or a guest",
    body: z.object({ role: z.enum(ROLES) }),
    reply: roleSchema,
  },
  "POST /leagues/{id}/seasons": {
    role: "floor",
    summary: "Add a season",
    body: seasonSchema,
    reply: seasonViewSchema,
    status: 201,
  },
  "GET /seasons/{id}": { role: "viewer", summary: "A season and its rules", reply: seasonViewSchema },
  "PATCH /seasons/{id}": {
    role: "floor",
    summary: "Rename a season or move its dates; its nights stay in it",
    body: seasonPatch,
    reply: seasonViewSchema,
  },
  "DELETE /seasons/{id}": { role: "admin", summary: "Delete a season that has no nights", reply: noFields },
  "POST /seasons/{id}/archive": {
    role: "floor",
    summary: "Close a season and freeze its table",
    body: noFields,
    reply: seasonViewSchema,
  },
  "POST /seasons/{id}/reopen": {
    role: "admin",
    summary: "Take a season out of the archive",
    body: noFields,
    reply: seasonViewSchema,
  },
  "GET /seasons/{id}/nights": {
    role: "viewer",
    summary: "Its nights, oldest first, with the unfinished tournaments that are due to join it",
    query: pageQuery,
    reply: pageOf(seasonNightSchema),
  },
  "PUT /seasons/{id}/nights/{tournamentId}": {
    role: "floor",
    summary: "Count a tournament in a season, or score it again with another weight or formula",
    body: z.object({
      weight: weightSchema.optional(),
      formula: formulaSchema(pointsVocabulary).optional().describe("For this night alone."),
    }),
    reply: seasonNightSchema,
  },
  "DELETE /seasons/{id}/nights/{tournamentId}": {
    role: "floor",
    summary: "Take a tournament out of a season",
    reply: noFields,
  },
  "GET /tournaments/{id}/seasons": {
    role: "viewer",
    summary: "The seasons that a tournament counts in, or is due to",
    query: pageQuery,
    reply: pageOf(seasonNightSchema),
  },
  "GET /seasons/{id}/adjustments": {
    role: "viewer",
    summary: "Points given or taken by hand, newest first",
    query: pageQuery,
    reply: pageOf(adjustmentSchema),
  },
  "POST /seasons/{id}/adjustments": {
    role: "floor",
    summary: "Give or take points by hand",
    body: z.object({
      playerId: idSchema,
      tournamentId: idSchema
        .nullable()
        .default(null)
        .describe("With one, it is part of that night's points. With none, it is added to the total."),
      points: pointsSchema.refine((points) => points !== 0, "Cannot be zero."),
      reason: line(200).min(1),
    }),
    reply: adjustmentSchema,
    status: 201,
  },
  "DELETE /seasons/{id}/adjustments/{adjustmentId}": {
    role: "floor",
    summary: "Take an adjustment back",
    reply: noFields,
  },
} satisfies RouteSpecs;
