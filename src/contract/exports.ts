import * as z from "zod";
import { SEASON_REPORTS, TOURNAMENT_REPORTS, VENUE_REPORTS, type Report } from "#domain/exports/reports.ts";
import { fileSchema, idSchema } from "./common.ts";
import type { RouteSpecs } from "./declare.ts";

const optionsSchema = z.object({
  format: z
    .enum(["csv", "html"])
    .default("csv")
    .describe("The page is one file in the venue's theme, and prints in black."),
  names: z
    .enum(["public", "full"])
    .default("public")
    .describe("As each player chose. `full` takes the floor role."),
  separator: z
    .enum(["comma", "semicolon"])
    .optional()
    .describe(
      "Of a CSV; with semicolons, decimals have a comma. By default, as Excel expects in the venue's locale.",
    ),
  columns: z.string().max(1000).optional(),
});

export type ExportOptions = z.output<typeof optionsSchema>;

type Query<Name extends string> = z.ZodObject<
  typeof optionsSchema.shape & { report: z.ZodDefault<z.ZodEnum<{ [Each in Name]: Each }>> }
>;

function queryOf<Name extends string>(reports: Record<Name, Report>, usual: NoInfer<Name>): Query<Name> {
  const columns = Object.entries<Report>(reports).map(
    ([name, report]) => `${name}: ${report.columns.map(({ id }) => id).join(", ")}.`,
  );
  return optionsSchema.extend({
    report: z.enum(Object.keys(reports)).default(usual),
    columns: optionsSchema.shape.columns.describe(`In order, with commas between. ${columns.join(" ")}`),
  }) as unknown as Query<Name>;
}

export const exportRoutes = {
  "GET /tournaments/{id}/export": {
    role: "viewer",
    summary:
      "A night's results, structure, seating, sign-in sheet, sales, seat lists or bags, as CSV or a page",
    query: queryOf(TOURNAMENT_REPORTS, "results"),
    reply: fileSchema,
  },
  "GET /seasons/{id}/export": {
    role: "viewer",
    summary: "A season's standings or its grid, as CSV or a page",
    query: queryOf(SEASON_REPORTS, "standings"),
    reply: fileSchema,
  },
  "GET /venue/export": {
    role: "floor",
    summary: "Every tournament, or the directory with full names and contacts, as CSV or a page",
    query: queryOf(VENUE_REPORTS, "tournaments"),
    reply: fileSchema,
  },
  "GET /archive": {
    role: "admin",
    summary:
      "Nights, leagues and their players as JSON that Felt imports back: all, or one tournament, league or season",
    query: z.object({
      tournamentId: idSchema.optional(),
      leagueId: idSchema.optional(),
      seasonId: idSchema.optional(),
    }),
    reply: fileSchema,
  },
} satisfies RouteSpecs;
