import * as z from "zod";
import { choicesSchema, FIELDS } from "#domain/players/import/fields.ts";
import { SHEET_LIMITS } from "#domain/sheets/sheet.ts";
import { noFields } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

export const ROWS_SHOWN = 1000;

const perOutcome = <Schema extends z.ZodType>(
  schema: Schema,
): z.ZodObject<Record<"added" | "matched" | "repeated" | "rejected", Schema>> =>
  z.object({ added: schema, matched: schema, repeated: schema, rejected: schema });

export const progressSchema = z
  .object({
    state: z
      .enum(["preview", "waiting", "importing", "done", "stopped"])
      .describe("`waiting` while another import runs, and while the rows are matched afresh."),
    written: z.int(),
    toWrite: z.int().describe("The players to add, and those with empty fields to fill."),
    problem: z.string().nullable().describe("Why it stopped, unless it was asked to."),
  })
  .meta({ id: "ImportProgress" });

const playerImportSchema = z
  .object({
    id: z.string(),
    sheets: z.array(z.string()).describe("Empty for a text file."),
    sheet: z.string().nullable(),
    headerLine: z.int().nullable(),
    firstLine: z.int().describe("The header's line, or else the first player's."),
    columns: z.array(
      z.object({ heading: z.string().nullable(), samples: z.array(z.string()), field: z.enum(FIELDS) }),
    ),
    warnings: z.array(z.string()).describe("What was guessed or passed over."),
    counts: perOutcome(z.int()).describe("Rows. `repeated` ones name a player whom an earlier row named."),
    rows: perOutcome(z.array(z.object({ line: z.int(), name: z.string(), detail: z.string() }))).describe(
      "The first 1,000 of each.",
    ),
    progress: progressSchema,
  })
  .meta({ id: "PlayerImport" });

export type ImportProgress = Wire<typeof progressSchema>;
export type PlayerImportView = Wire<typeof playerImportSchema>;

export const importRoutes = {
  "POST /player-imports": {
    role: "floor",
    summary: "Upload a CSV, TSV or xlsx file of players, and preview it with guessed columns",
    upload: { maxBytes: SHEET_LIMITS.fileBytes },
    reply: playerImportSchema,
    status: 201,
  },
  "GET /player-imports/{id}": {
    role: "floor",
    summary: "An import's preview, or once it is done, its report",
    reply: playerImportSchema,
  },
  "POST /player-imports/{id}/preview": {
    role: "floor",
    summary: "Preview the file again with another sheet, header or columns",
    body: choicesSchema,
    reply: playerImportSchema,
  },
  "POST /player-imports/{id}/apply": {
    role: "floor",
    summary: "Start the import as last previewed, or take up one that stopped",
    body: noFields,
    reply: progressSchema,
  },
  "GET /player-imports/{id}/progress": {
    role: "floor",
    summary: "How far an import has come",
    reply: progressSchema,
  },
  "POST /player-imports/{id}/stop": {
    role: "floor",
    summary: "Stop an import; the players already written stay",
    body: noFields,
    reply: progressSchema,
  },
} satisfies RouteSpecs;
