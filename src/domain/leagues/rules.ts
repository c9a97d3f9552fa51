import * as z from "zod";
import { formulaSchema } from "../formula/schema.ts";
import { SQUARE_ROOT } from "../points/presets.ts";
import { MAX_POINTS } from "../points/units.ts";
import { pointsVocabulary } from "../points/vocabulary.ts";
import { fault, nameSchema, notesSchema } from "../validation.ts";
import { totalVocabulary } from "./total.ts";

export const MAX_LEAGUES = 200;
export const MAX_SEASONS = 200;
export const MAX_SEASON_NIGHTS = 1000;
export const MAX_ADJUSTMENTS = 10_000;

/** A guest plays, and counts in the size of the field, but has no rank. */
export const ROLES = ["member", "guest"] as const;

export const TIE_BREAKS = [
  "wins",
  "bestPlaces",
  "knockouts",
  "played",
  "fewestPlayed",
  "bestNight",
  "latestNight",
] as const;

const nightsSchema = z.int().min(1).max(MAX_SEASON_NIGHTS);

export const totalSchema = z.discriminatedUnion("method", [
  z.object({ method: z.literal("sum") }),
  z.object({ method: z.literal("best"), count: nightsSchema }),
  z.object({ method: z.literal("formula"), formula: formulaSchema(totalVocabulary) }),
]);

export const rulesSchema = z.strictObject({
  formula: formulaSchema(pointsVocabulary)
    .default(SQUARE_ROOT)
    .describe("A player's points on one night, unless the tournament has a formula of its own."),
  total: totalSchema.default({ method: "sum" }),
  plannedNights: nightsSchema.nullable().default(null).describe("The M of best N of M. It limits nothing."),
  minNights: z
    .int()
    .min(0)
    .max(MAX_SEASON_NIGHTS)
    .default(0)
    .describe("Those with fewer rank after the rest."),
  tieBreaks: z
    .array(z.enum(TIE_BREAKS))
    .max(TIE_BREAKS.length)
    .default(["bestPlaces", "knockouts"])
    .describe(
      "In order. `bestPlaces` counts back: most wins, then most seconds, and so on. Ties left share a rank.",
    ),
});

export const leagueSchema = z.object({
  name: nameSchema,
  description: notesSchema.default(""),
  isPublic: z.boolean().default(true).describe("Its table is shown on TVs and phones."),
  newcomers: z.enum(ROLES).default("member").describe("What a player is until the league says otherwise."),
});

export const seasonShape = {
  name: nameSchema,
  startsOn: z.iso.date({ error: "Must be a date such as 2026-03-01." }),
  endsOn: z.iso
    .date({ error: "Must be a date such as 2026-03-01." })
    .nullable()
    .default(null)
    .describe("Its last day."),
  rules: rulesSchema.prefault({}),
};

export const seasonSchema = z.object(seasonShape).superRefine(({ startsOn, endsOn }, context) => {
  if (endsOn !== null && endsOn < startsOn) fault(context, ["endsOn"], "Cannot be before the season starts.");
});

export const weightSchema = z.number().min(0).max(100).multipleOf(0.01).describe("2 for double points.");

export const pointsSchema = z
  .number()
  .min(-MAX_POINTS)
  .max(MAX_POINTS)
  .multipleOf(0.0001, "Can have at most 4 decimals.");

export type Rules = z.output<typeof rulesSchema>;
export type TieBreak = (typeof TIE_BREAKS)[number];
