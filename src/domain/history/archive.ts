import * as z from "zod";
import { formulaTextSchema } from "../formula/schema.ts";
import {
  leagueSchema,
  MAX_ADJUSTMENTS,
  MAX_LEAGUES,
  MAX_SEASON_NIGHTS,
  MAX_SEASONS,
  ROLES,
  seasonShape,
  weightSchema,
} from "../leagues/rules.ts";
import { detailsSchema } from "../players/details.ts";
import { MAX_ENTRIES } from "../tournament/entries/settings.ts";
import { line } from "../validation.ts";
import { idSchema, nightRecordSchema, pointUnitsSchema } from "./record.ts";

// Felt's JSON export, and what every other kind of history is turned into before it is imported.
// Its ids are those of the program that wrote it, and mean nothing outside it except "the same again".

export const ARCHIVE_FORMAT = "felt-archive";
export const ARCHIVE_VERSION = 1;
export const MAX_ARCHIVED_NIGHTS = 5000;
export const MAX_ALIASES = 100;

const namedValues = z
  .array(
    z.object({ name: z.string().max(10_000), value: z.union([z.number(), z.string(), z.array(z.number())]) }),
  )
  .max(2000);

const scoreSchema = z.object({
  playerId: idSchema,
  points: pointUnitsSchema,
  parts: z.record(z.enum(["formula", "knockouts", "purchases", "prizes", "adjustment"]), pointUnitsSchema),
  inputs: namedValues,
  assigned: namedValues,
});

const seasonSchema = z.object({
  id: idSchema,
  ...seasonShape,
  currency: nightRecordSchema.shape.currency,
  archivedGuests: z.array(idSchema).max(100_000).nullable().describe("Null unless it is archived."),
  nights: z
    .array(
      z.object({
        tournamentId: idSchema,
        formula: formulaTextSchema.nullable(),
        weight: weightSchema,
        scores: z
          .array(scoreSchema)
          .max(MAX_ENTRIES)
          .nullable()
          .describe("As recorded. Null to be worked out."),
      }),
    )
    .max(MAX_SEASON_NIGHTS),
  adjustments: z
    .array(
      z.object({
        id: idSchema,
        playerId: idSchema,
        tournamentId: idSchema.nullable(),
        points: pointUnitsSchema,
        reason: line(200),
        at: z.iso.datetime(),
      }),
    )
    .max(MAX_ADJUSTMENTS),
});

const archivedLeagueSchema = leagueSchema.extend({
  id: idSchema,
  roles: z.array(z.object({ playerId: idSchema, role: z.enum(ROLES) })).max(100_000),
  seasons: z.array(seasonSchema).max(MAX_SEASONS),
});

const archivedNightSchema = z.object({
  id: idSchema,
  source: z
    .object({ key: z.string().min(1).max(200), digest: idSchema })
    .optional()
    .describe("Of a night that was itself imported: what it was known by, so that it comes in once."),
  record: nightRecordSchema,
  notes: z
    .string()
    .max(100_000)
    .describe("Plain text. Like the log it may name people, so it is never journalled."),
  log: z.array(z.object({ at: z.iso.datetime().nullable(), text: z.string().max(2000) })).max(200_000),
});

export const archiveSchema = z.object({
  format: z.literal(ARCHIVE_FORMAT),
  version: z.literal(ARCHIVE_VERSION),
  players: z
    .array(
      detailsSchema.extend({
        id: idSchema,
        isListed: z.boolean().describe("False for a numbered stand-in."),
        aliases: z
          .array(
            z
              .string()
              .max(120)
              .regex(/^(save|archive):./),
          )
          .max(MAX_ALIASES)
          .optional()
          .describe("Their ids in what they were imported from."),
      }),
    )
    .max(100_000),
  tournaments: z.array(archivedNightSchema).max(MAX_ARCHIVED_NIGHTS),
  leagues: z.array(archivedLeagueSchema).max(MAX_LEAGUES),
});

export type Archive = z.output<typeof archiveSchema>;
export type ArchivedPlayer = Archive["players"][number];
export type ArchivedNight = z.output<typeof archivedNightSchema>;
export type ArchivedLeague = z.output<typeof archivedLeagueSchema>;
export type ArchivedSeason = z.output<typeof seasonSchema>;
