import * as z from "zod";
import { rulesSchema, TIE_BREAKS, totalSchema } from "#domain/leagues/rules.ts";
import { amountSchema, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";
import { adjustmentSchema, seasonNightSchema } from "./leagues.ts";

const MAX_CHARTED = 12;
export const MAX_CHARTED_NIGHTS = 60;

export const standingSchema = z
  .object({
    playerId: z.string(),
    name: z.string(),
    publicName: z.string().nullable().describe("Null if hidden."),
    rank: z
      .int()
      .nullable()
      .describe("Null for a guest. Those short of the fewest nights come after the rest."),
    movement: z
      .int()
      .nullable()
      .describe("Places gained since the night before. Null for a newcomer or a guest."),
    isGuest: z.boolean(),
    isQualified: z.boolean(),
    total: z.number().describe("By the season's rule, with adjustments."),
    points: z.number().describe("Every night and adjustment added up."),
    adjustments: z.number(),
    played: z.int(),
    knockouts: z.number(),
    firsts: z.int(),
    seconds: z.int(),
    thirds: z.int(),
    bubbles: z.int().describe("Finishes one place short of the money."),
    lasts: z.int().describe("Nights on which they were the first out."),
    cashes: z.int(),
    finalTables: z.int(),
    spent: amountSchema,
    prizes: amountSchema,
    bounties: amountSchema,
  })
  .meta({ id: "Standing" });

const sortedFigureSchema = standingSchema
  .keyof()
  .extract([
    "played",
    "firsts",
    "seconds",
    "thirds",
    "cashes",
    "finalTables",
    "bubbles",
    "lasts",
    "knockouts",
    "spent",
    "prizes",
    "bounties",
  ]);

export type SortedFigure = z.output<typeof sortedFigureSchema>;

const cellSchema = z.object({
  points: z.number(),
  place: z.int().nullable(),
  isCounted: z.boolean().describe("False where best N drops it."),
});

const namedValues = z.array(
  z.object({ name: z.string(), value: z.union([z.number(), z.string(), z.array(z.number())]) }),
);

const workingShape = {
  inputs: namedValues.describe("The variables that the formula read."),
  assigned: namedValues.describe("Those that it made."),
};

const nightWorkingSchema = cellSchema
  .extend({
    tournamentId: z.string(),
    name: z.string(),
    date: z.string(),
    players: z.int(),
    knockouts: z.number(),
    isBubble: z.boolean(),
    isLast: z.boolean(),
    isFinalTable: z.boolean(),
    spent: amountSchema,
    prize: amountSchema,
    bountyWon: amountSchema,
    formula: z.string().nullable(),
    weight: z.number(),
    parts: z
      .record(z.enum(["formula", "knockouts", "purchases", "prizes", "adjustment"]), z.number())
      .describe("The weight multiplies all but the adjustment."),
    ...workingShape,
  })
  .meta({ id: "NightWorking" });

const workingSchema = z
  .object({
    standing: standingSchema,
    previousRank: z.int().nullable(),
    nights: z.array(nightWorkingSchema).describe("Those that they played, oldest first."),
    adjustments: z.array(adjustmentSchema),
    total: z.object({ rule: totalSchema, fromNights: z.number(), ...workingShape }),
    ties: z
      .array(z.object({ name: z.string(), isAhead: z.boolean(), decidedBy: z.enum(TIE_BREAKS).nullable() }))
      .describe("The neighbours with the same total, and what parted them, if anything did."),
  })
  .meta({ id: "StandingWorking" });

const rulesChangeSchema = z.object({
  rules: rulesSchema,
  rescores: z
    .boolean()
    .default(false)
    .describe("Scores every night again with the formula. Else it is for nights to come."),
});

const beforeAndAfter = z.object({ rank: z.int().nullable(), total: z.number() });

const previewSchema = z.object({
  problems: z.array(z.string()).describe("With any, the change is refused."),
  rescoredNights: z.int(),
  changedPlayers: z.int(),
  rows: z
    .array(
      z.object({ playerId: z.string(), name: z.string(), before: beforeAndAfter, after: beforeAndAfter }),
    )
    .describe("The first 1,000 of the table as it would be."),
});

const gridRowSchema = standingSchema
  .pick({ playerId: true, name: true, rank: true, isGuest: true, total: true })
  .extend({
    cells: z.array(cellSchema.nullable()).describe("One for each night; null where they did not play."),
  });

const nightHeadSchema = seasonNightSchema.pick({ tournamentId: true, name: true, date: true });

const chartSchema = z.object({
  nights: z.array(nightHeadSchema),
  lines: z.array(
    z.object({
      playerId: z.string(),
      name: z.string(),
      totals: z.array(z.number().nullable()).describe("After each night; null before their first."),
      ranks: z.array(z.int().nullable()),
    }),
  ),
});

const tableShape = {
  total: z.int().describe("Items on all pages."),
  problem: z.string().nullable().describe("Why there is no table, if the formula for totals fails."),
};

export type Standing = Wire<typeof standingSchema>;
export type StandingWorking = Wire<typeof workingSchema>;
export type NightWorking = Wire<typeof nightWorkingSchema>;
export type RulesPreview = Wire<typeof previewSchema>;
export type GridRow = Wire<typeof gridRowSchema>;
export type SeasonChart = Wire<typeof chartSchema>;

export const standingRoutes = {
  "GET /seasons/{id}/standings": {
    role: "viewer",
    summary: "The table: the qualified by rank, then those short of nights, then guests",
    query: pageQuery.extend({
      q: z.string().max(80).optional().describe("Part of a name."),
      sort: sortedFigureSchema.optional().describe("Most of this first, and equals in the table's order."),
    }),
    reply: pageOf(standingSchema).extend(tableShape),
  },
  "GET /seasons/{id}/standings/{playerId}": {
    role: "viewer",
    summary: "How each of a player's figures came about",
    reply: workingSchema,
  },
  "GET /seasons/{id}/grid": {
    role: "viewer",
    summary: "Every player's points on every scored night, in the order of the table",
    query: pageQuery,
    reply: pageOf(gridRowSchema).extend({ ...tableShape, nights: z.array(nightHeadSchema) }),
  },
  "GET /seasons/{id}/chart": {
    role: "viewer",
    summary: "The leaders' totals and ranks after each of the last sixty nights",
    query: z.object({
      top: z.coerce.number().int().min(1).max(MAX_CHARTED).default(8),
      playerId: z.string().max(100).optional().describe("One more to chart."),
    }),
    reply: chartSchema,
  },
  "POST /seasons/{id}/rules/preview": {
    role: "viewer",
    summary: "What other rules would do to the table; nothing changes",
    body: rulesChangeSchema,
    reply: previewSchema,
  },
  "PUT /seasons/{id}/rules": {
    role: "floor",
    summary: "Change a season's rules, and rescore its nights if asked",
    body: rulesChangeSchema,
    reply: previewSchema,
  },
  "GET /players/{id}/standings": {
    role: "viewer",
    summary: "A player's line in each season that they have played, newest first",
    query: pageQuery,
    reply: pageOf(
      standingSchema.extend({
        seasonId: z.string(),
        seasonName: z.string(),
        leagueId: z.string(),
        leagueName: z.string(),
      }),
    ),
  },
} satisfies RouteSpecs;

export const standingTopics = {
  leagues: {
    role: "viewer",
    summary: "The cue to fetch leagues, seasons and tables again",
    view: z.object({ revision: z.string() }),
  },
} satisfies TopicSpecs;
