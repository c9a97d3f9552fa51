import * as z from "zod";
import { totalSchema } from "#domain/leagues/rules.ts";
import { dateSchema, MAX_FINALISTS, MAX_SERIES_NIGHTS, qualifyingSchema } from "#domain/series/terms.ts";
import { line, nameSchema } from "#domain/validation.ts";
import { timeOfDaySchema } from "../common.ts";

export const MAX_UPCOMING = 20;

const id = line(100).min(1);

/** A venue's answer to a series, and all that it owns in it. Keyed by the series. */
export const seriesRecord = z.object({
  answer: z.enum(["accepted", "declined"]),
  tournamentIds: z.array(id).max(MAX_SERIES_NIGHTS).describe("Its qualifiers, finished or not."),
  upcoming: z
    .array(z.object({ name: nameSchema, date: dateSchema, time: timeOfDaySchema, startsAtMs: z.int() }))
    .max(MAX_UPCOMING),
  final: z
    .object({
      id,
      state: z.enum(["offered", "declined", "planned", "started"]),
      tournamentId: id.nullable(),
      matches: z
        .array(z.object({ finalistId: id, playerId: id }))
        .max(MAX_FINALISTS)
        .describe("Newcomers whom the director knew as players of the venue's own."),
    })
    .nullable(),
});

const finalistSchema = z.object({
  playerId: id.describe(
    "At the hosting venue. Core chooses it for a newcomer, so an erasure can follow at once.",
  ),
  isNewcomer: z.boolean(),
  name: nameSchema.nullable().describe("Only a newcomer's, and only until the final starts."),
  rank: z.int(),
  venueName: z.string(),
});

/** An invitation, and from then on the organiser's terms. Keyed by the series. */
export const seriesDelivery = z.object({
  name: nameSchema,
  startsOn: dateSchema,
  endsOn: dateSchema,
  rules: z.object({ formula: z.string(), total: totalSchema, minNights: z.int() }),
  qualifying: qualifyingSchema,
  excludedIds: z.array(id).describe("This venue's tournaments that the organiser has left out."),
  final: z
    .object({
      id: id.describe("A new one for each offer to a host."),
      venueName: z.string(),
      date: dateSchema,
      time: timeOfDaySchema,
      hasStarted: z.boolean(),
      own: z
        .array(z.object({ playerId: id, rank: z.int(), alias: z.string().nullable() }))
        .describe("This venue's players in it. One whose name is hidden goes by the alias at the host."),
      finalists: z.array(finalistSchema).max(MAX_FINALISTS).nullable().describe("Only for the host."),
    })
    .nullable(),
});
