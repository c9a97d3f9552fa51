import * as z from "zod";
import { fileSchema } from "./common.ts";
import type { RouteSpecs, TopicSpecs } from "./declare.ts";

const diskStateSchema = z
  .enum(["ok", "low", "spare", "full"])
  .describe("`spare`: it filled up, and Felt is writing in the room that it had set aside.");

export const checkSchema = z.object({
  id: z.enum(["backups", "disk", "screens", "network", "sync", "faults"]),
  state: z.enum(["ok", "off", "warning", "fault"]),
  headline: z.string(),
  advice: z.array(z.string()).describe("What is wrong, and what to do."),
});

const healthReportSchema = z.object({
  at: z.iso.datetime().describe("The box's own date and time."),
  startedAt: z.iso.datetime(),
  version: z.string(),
  build: z.string(),
  dataFormat: z.int(),
  checks: z.array(checkSchema),
  lastGoodBackupAt: z.iso.datetime().nullable(),
  disk: z.object({
    state: diskStateSchema,
    freeBytes: z.int(),
    totalBytes: z.int(),
    dataBytes: z.int().describe("The venue's database, with its pictures and videos."),
  }),
  screens: z.object({ paired: z.int(), online: z.int() }),
});

export type DiskState = z.output<typeof diskStateSchema>;
export type Check = z.output<typeof checkSchema>;
export type HealthReport = z.output<typeof healthReportSchema>;

export const upkeepRoutes = {
  "GET /health/report": {
    role: "floor",
    summary: "How the box is: backups, disk, screens, network, sync and version",
    reply: healthReportSchema,
  },
  "GET /health/support-bundle": {
    role: "admin",
    summary: "A JSON file for whoever helps with the box, with no personal data. Its fields may change.",
    reply: fileSchema,
  },
} satisfies RouteSpecs;

export const upkeepTopics = {
  health: {
    role: "viewer",
    summary: "Whether the disk has room, and whether any check of the box has failed",
    view: z.object({ disk: diskStateSchema, hasFault: z.boolean() }),
  },
} satisfies TopicSpecs;
