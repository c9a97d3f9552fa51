import * as z from "zod";
import { CODE_PAGES, IMPORT_LIMITS } from "#domain/history/limits.ts";
import { nightRecordSchema } from "#domain/history/record.ts";
import { rulesSchema, totalSchema } from "#domain/leagues/rules.ts";
import { line, nameSchema } from "#domain/validation.ts";
import {
  amountSchema,
  currencySchema,
  fileSchema,
  idSchema,
  instantSchema,
  noFields,
  pageOf,
  pageQuery,
} from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { progressSchema } from "./imports.ts";
import { likenessSchema } from "./players.ts";
import { currencyCodeSchema } from "./venue.ts";

/** Among the copies of a night, the one that the venue already has. */
export const HELD_COPY = "held";

const keySchema = z.string().max(200);
const stateSchema = nightRecordSchema.shape.state;

export const historyChoicesSchema = z
  .strictObject({
    currency: currencyCodeSchema
      .optional()
      .describe("Of the saves, which name none. By default, the venue's."),
    codePage: z.enum(CODE_PAGES).default("windows-1252").describe("For saves that are not UTF-8."),
    players: z
      .record(keySchema, idSchema.nullable())
      .default({})
      .describe("Who each one is; null for a new player."),
    copies: z.record(keySchema, keySchema).default({}).describe("Which copy of a night stands."),
    templates: z
      .record(keySchema, nameSchema.nullable())
      .default({})
      .describe("Its name; null to make none."),
    total: totalSchema
      .default({ method: "sum" })
      .describe("For the new seasons of saves, which hold no rule."),
    minNights: rulesSchema.shape.minNights,
    seasons: z.record(keySchema, totalSchema).default({}).describe("In place of `total`, for one season."),
  })
  .meta({ id: "HistoryChoices" });

const nightSchema = z.object({
  name: z.string(),
  state: stateSchema,
  startedAt: instantSchema.nullable(),
  players: z.int(),
  prizePool: amountSchema,
  currency: currencySchema,
});

const itemSchema = z
  .object({
    file: z.string(),
    kind: z.enum(["tournament", "leagues", "players", "payouts"]),
    status: z.enum(["imported", "unchanged", "failed"]).describe("In a preview, what it would be."),
    id: z.string().nullable().describe("Of the tournament, once it has one."),
    night: nightSchema.nullable(),
    summary: z.string().describe("What a file other than a tournament brings."),
    warnings: z.array(z.string()).describe("For a file that failed, its fault."),
  })
  .meta({ id: "ImportedItem" });

const countsSchema = z.object({
  nights: z.int(),
  newPlayers: z.int(),
  knownPlayers: z.int(),
  seasons: z.int(),
  templates: z.int(),
  unchanged: z.int(),
  failed: z.int(),
});

const previewSchema = z.object({
  currency: currencySchema,
  counts: countsSchema,
  isEmpty: z.boolean().describe("Importing would change nothing."),
  items: z.array(itemSchema),
  players: z
    .array(
      z.object({
        key: z.string(),
        name: z.string(),
        nights: z.int(),
        playerId: z.string().nullable().describe("Who they are taken for; null for a new player."),
        candidates: z.array(
          z.object({
            id: z.string(),
            name: z.string(),
            visits: z.int(),
            likeness: likenessSchema.nullable(),
          }),
        ),
      }),
    )
    .describe("Up to 1,000 whom no earlier import knows, those with candidates first."),
  copies: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      chosen: z.string(),
      options: z.array(
        nightSchema.extend({ key: z.string(), file: z.string(), formula: z.string().nullable() }),
      ),
    }),
  ),
  templates: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      isIncluded: z.boolean(),
      nights: z.int(),
      lastFile: z.string(),
    }),
  ),
  seasons: z.array(
    z.object({
      key: z.string(),
      leagueName: z.string(),
      name: z.string(),
      nights: z.int(),
      total: totalSchema.nullable().describe("Null for one that keeps the rule that it has."),
    }),
  ),
});

const draftSchema = z
  .object({
    id: z.string(),
    files: z.int(),
    progress: progressSchema,
    preview: previewSchema.nullable().describe("Once it is done, its report."),
    importId: z.string().nullable().describe("What an undo names. Null while nothing is written."),
  })
  .meta({ id: "HistoryDraft" });

const importSchema = z
  .object({
    id: z.string(),
    at: instantSchema,
    by: z.string().nullable(),
    isUndone: z.boolean(),
    counts: countsSchema,
  })
  .meta({ id: "HistoryImport" });

const storySchema = z.object({
  record: nightRecordSchema,
  players: z.array(z.object({ id: z.string(), keptId: z.string(), name: z.string(), points: z.number() })),
  problem: z.string().nullable().describe("Why its own formula gives no points."),
  source: z
    .object({
      importId: z.string(),
      file: z.string(),
      digest: z.string(),
      warnings: z.array(z.string()),
      notes: z.string(),
    })
    .nullable()
    .describe("Of an imported night."),
});

export type HistoryChoices = z.output<typeof historyChoicesSchema>;
export type ImportedItem = Wire<typeof itemSchema>;
export type ImportCounts = Wire<typeof countsSchema>;
export type HistoryPreview = Wire<typeof previewSchema>;
export type HistoryDraft = Wire<typeof draftSchema>;
export type HistoryImport = Wire<typeof importSchema>;
export type NightStory = Wire<typeof storySchema>;

export const historyRoutes = {
  "GET /tournaments/{id}/record": {
    role: "viewer",
    summary: "All that happened on a night, as formulas read it, with its players' names and points",
    reply: storySchema,
  },
  "GET /tournaments/{id}/log": {
    role: "viewer",
    summary: "A night in sentences, oldest first: for an imported one, the other program's own",
    query: pageQuery,
    reply: pageOf(z.object({ at: instantSchema.nullable(), text: z.string() })),
  },
  "POST /history-drafts": {
    role: "admin",
    summary: "Begin an import of history. Add its files, preview it, and then apply it",
    body: noFields,
    reply: draftSchema,
    status: 201,
  },
  "POST /history-drafts/{id}/files": {
    role: "admin",
    summary: "Add a save, a ZIP, a list of players, prize levels or an export of Felt's",
    query: z.object({ name: line(400).min(1) }),
    upload: { maxBytes: IMPORT_LIMITS.fileBytes },
    reply: z.object({ files: z.int() }),
  },
  "POST /history-drafts/{id}/preview": {
    role: "admin",
    summary: "Read the files, and say what these choices would import",
    body: historyChoicesSchema,
    reply: draftSchema,
  },
  "POST /history-drafts/{id}/apply": {
    role: "admin",
    summary: "Start the import as last previewed, or take up one that stopped",
    body: noFields,
    reply: progressSchema,
  },
  "GET /history-drafts/{id}/progress": {
    role: "admin",
    summary: "How far an import has come",
    reply: progressSchema,
  },
  "GET /history-drafts/{id}": {
    role: "admin",
    summary: "Its preview, or once it is done, its report",
    reply: draftSchema,
  },
  "GET /history-imports": {
    role: "admin",
    summary: "The imports of history, newest first",
    query: pageQuery,
    reply: pageOf(importSchema),
  },
  "GET /history-imports/{id}": {
    role: "admin",
    summary: "An import's report, and the files that it kept",
    reply: importSchema.extend({
      items: z.array(itemSchema),
      files: z.array(z.object({ name: z.string(), digest: z.string() })),
    }),
  },
  "POST /history-imports/{id}/undo": {
    role: "admin",
    summary: "Take out what an import brought, except what has been used since",
    body: noFields,
    reply: importSchema,
  },
  "GET /history-files/{digest}": {
    role: "admin",
    summary: "An imported file, byte for byte",
    reply: fileSchema,
  },
} satisfies RouteSpecs;
