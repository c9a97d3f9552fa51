import * as z from "zod";
import { fileSchema, pageOf, pageQuery } from "../common.ts";
import type { Wire } from "../declare.ts";
import { playedSchema, statisticsSchema } from "../profiles.ts";
import type { CoreRouteSpecs } from "./declare.ts";

export const careerNightSchema = playedSchema.omit({ points: true }).extend({ venueName: z.string() });

export const placingSchema = z.object({
  name: z.string().describe("The league's, or the series'."),
  seasonName: z.string().nullable(),
  venueName: z.string().nullable().describe("Null for a regional series."),
  path: z.string().nullable().describe("Of a series' public leaderboard."),
  isPublic: z.boolean().describe("If not, it never shows on their public page."),
  rank: z.int().nullable().describe("Null for a guest."),
  of: z.int().describe("How many have a rank."),
  points: z.number(),
  played: z.int(),
});

export type CareerNight = Wire<typeof careerNightSchema>;
export type Placing = Wire<typeof placingSchema>;

export const careerRoutes = {
  "GET /me/history": {
    role: "person",
    summary: "Finished tournaments at every linked venue, newest first",
    query: pageQuery,
    reply: pageOf(careerNightSchema),
  },
  "GET /me/statistics": { role: "person", summary: "The record over all of them", reply: statisticsSchema },
  "GET /me/standings": {
    role: "person",
    summary: "Places in series, and then in the venues' leagues, newest first",
    query: pageQuery,
    reply: pageOf(placingSchema),
  },
  "GET /pages/{id}/photo": {
    role: "public",
    summary: "The photo of a public page that shows one",
    reply: fileSchema,
  },
} satisfies CoreRouteSpecs;
