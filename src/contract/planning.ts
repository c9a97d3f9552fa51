import * as z from "zod";
import { MAX_AMOUNT } from "#domain/money/money.ts";
import { VERDICTS } from "#domain/structures/forecast/forecast.ts";
import { levelSchema, levelsSchema, MAX_LEVEL_SECONDS, MAX_LEVELS } from "#domain/structures/levels.ts";
import { wishSchema } from "#domain/structures/wizard/request.ts";
import { MAX_ENTRIES } from "#domain/tournament/entries/settings.ts";
import { idSchema, instantSchema, timeOfDaySchema } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

const wizardFields = wishSchema.extend({ chipSetId: idSchema });

function inCamelCase(body: unknown): unknown {
  if (typeof body !== "object" || body === null || Array.isArray(body)) return body;
  const renamed = Object.entries(body).map(([key, value]: [string, unknown]) => [
    key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()),
    value,
  ]);
  return { ...Object.fromEntries(renamed), ...body };
}

const wizardBody = z.preprocess(inCamelCase, wizardFields) as z.ZodType<
  z.output<typeof wizardFields>,
  z.input<typeof wizardFields>
>;

const nightsLearnt = z.int().describe("How many of this venue's finishes the estimate draws on.");

const lengthSchema = z
  .object({ earliestMinutes: z.int(), expectedMinutes: z.int(), latestMinutes: z.int() })
  .meta({ id: "Length", description: "From the first hand to the last, breaks included." });

const designSchema = z.object({
  levels: z.array(levelSchema),
  levelMinutes: z.int(),
  chipsInPlay: z.int(),
  length: lengthSchema,
  cautions: z.array(z.string()),
  nightsLearnt,
});

const endSchema = z
  .object({ earliestAt: instantSchema, expectedAt: instantSchema, latestAt: instantSchema })
  .meta({ id: "ExpectedEnd" });

const closingTimeSchema = z.object({ closingTime: timeOfDaySchema.nullable() });

const forecastSchema = z
  .object({
    end: endSchema.nullable().describe("Null once it is over, and until two players have bought in."),
    levelsRunOutAt: instantSchema.nullable().describe("Set when the last level ends before play does."),
    nightsLearnt,
    closingTime: timeOfDaySchema.nullable(),
    closing: z
      .object({
        at: instantSchema,
        verdict: z.enum(VERDICTS),
        proposal: z
          .object({ levelMinutes: z.int(), end: endSchema })
          .nullable()
          .describe("With `out_of_reach`, the nearest that shorter levels come."),
      })
      .nullable(),
  })
  .meta({ id: "Forecast" });

const levelSeconds = z.int().min(1).max(MAX_LEVEL_SECONDS);
const cutsSchema = z
  .object({
    cuts: z
      .array(
        z.object({
          position: z.int().min(0),
          bigBlind: z.int(),
          fromSeconds: levelSeconds,
          toSeconds: levelSeconds,
        }),
      )
      .max(MAX_LEVELS),
  })
  .describe("The levels whose length changed.");

export type DesignView = Wire<typeof designSchema>;
export type LengthView = Wire<typeof lengthSchema>;
export type EndView = Wire<typeof endSchema>;
export type ForecastView = Wire<typeof forecastSchema>;

export const planningRoutes = {
  "POST /blind-structures/wizard": {
    role: "floor",
    summary: "Design a structure that ends on time; nothing is saved, and keys may be in snake_case",
    body: wizardBody,
    reply: designSchema,
  },
  "POST /blind-structures/estimate": {
    role: "floor",
    summary: "How long some levels would take with a given field",
    body: z.object({
      levels: levelsSchema,
      playerCount: z.int().min(2).max(MAX_ENTRIES),
      startingChips: z.int().min(1).max(MAX_AMOUNT),
    }),
    reply: z.object({ length: lengthSchema, levelsRunOut: z.boolean(), nightsLearnt }),
  },
  "GET /tournaments/{id}/forecast": {
    role: "viewer",
    summary: "When play is expected to end, and what would end it by closing time",
    query: z.object({ closingTime: timeOfDaySchema.optional().describe("In place of the remembered one.") }),
    reply: forecastSchema,
  },
  "PUT /closing-time": {
    role: "floor",
    summary: "Remember the time of day by which play must end",
    body: closingTimeSchema,
    reply: closingTimeSchema,
  },
  "POST /tournaments/{id}/forecast/shorten": {
    role: "floor",
    summary: "Shorten the levels that have yet to begin",
    body: z.object({
      levelMinutes: z
        .int()
        .min(1)
        .max(MAX_LEVEL_SECONDS / 60),
    }),
    reply: cutsSchema,
  },
  "POST /tournaments/{id}/forecast/restore": {
    role: "floor",
    summary: "Take back a shortening, given its reply, for the levels that have yet to begin",
    body: cutsSchema,
    reply: cutsSchema,
  },
} satisfies RouteSpecs;
