import * as z from "zod";
import { line } from "#domain/validation.ts";
import { forPeople, inPlace, progressSchema } from "./backups.ts";
import { instantSchema, noFields } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

export const MAX_BACKUP_UPLOAD_BYTES = 8 * 2 ** 30;

const previewSchema = z.object({
  venueName: z.string(),
  isThisVenue: z.boolean(),
  madeAt: instantSchema.nullable().describe("Null for a plain copy of a database."),
  version: z.string().nullable(),
  players: z.int(),
  tournaments: z.int(),
  underWay: z.array(z.string()).describe("The tournaments that were being played."),
  admins: z.array(z.string()).describe("Who can then log in as an admin, with the PIN they had."),
  doubts: z.array(z.string()).describe("What did not add up in the venue's data at the time."),
  lost: z
    .object({ changes: z.int(), receipts: z.int(), players: z.int(), tournaments: z.array(z.string()) })
    .describe("What the venue has now and the backup lacks. Each list of names holds 20 at most."),
});

const restoreSchema = z
  .object({
    id: z.string(),
    status: z.enum(["checking", "ready", "refused", "applying"]),
    progress: progressSchema.nullable(),
    fault: z.string().nullable(),
    preview: previewSchema.nullable(),
  })
  .meta({ id: "Restore" });

export type RestorePreview = Wire<typeof previewSchema>;
export type RestoreView = Wire<typeof restoreSchema>;

export const restoreRoutes = {
  "POST /restores": {
    ...forPeople,
    summary: "Start to fetch and check a backup, in place of any other; nothing changes yet",
    body: z.strictObject({ name: line(200).min(1), ...inPlace }),
    reply: restoreSchema,
    status: 201,
  },
  "POST /restores/uploads": {
    ...forPeople,
    summary: "Upload a backup and start to check it; nothing changes yet",
    upload: { maxBytes: MAX_BACKUP_UPLOAD_BYTES, isStreamed: true },
    reply: restoreSchema,
    status: 201,
  },
  "GET /restores/{id}": {
    ...forPeople,
    summary: "How far the check has come, and then what the backup holds and what would be lost",
    reply: restoreSchema,
  },
  "DELETE /restores/{id}": { ...forPeople, summary: "Drop a restore that was not applied", reply: noFields },
  "POST /restores/{id}/apply": {
    ...forPeople,
    summary: "Close the venue, put the backup in its place and reopen; the status then has `lastRestore`",
    body: noFields,
    reply: restoreSchema,
  },
} satisfies RouteSpecs;
