import * as z from "zod";
import { line, nameSchema } from "#domain/validation.ts";
import {
  fileSchema,
  idSchema,
  instantSchema,
  noFields,
  pageOf,
  pageQuery,
  timeOfDaySchema,
} from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";

/** Each is part of a backup's file name, and so of the stored format. */
export const BACKUP_REASONS = [
  "daily",
  "tournament",
  "manual",
  "upgrade",
  "replaced",
  "restored",
  "erasure",
] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

/** The most that a hosted venue keeps on its host. */
export const HOSTED_BACKUPS = 5;
export const DEFAULT_RETENTION = { latest: 5, days: 7, months: 6 };

const retentionSchema = z.strictObject({
  latest: z.int().min(1).max(100).describe("This many of the newest."),
  days: z.int().min(0).max(366).describe("The last of a day, for this many days that have one."),
  months: z.int().min(0).max(120).describe("The last of a month, likewise."),
});

const settingsSchema = z.strictObject({
  dailyTime: timeOfDaySchema.describe("On the venue's clock."),
  retention: retentionSchema.describe("In the data folder."),
});

const folderSchema = z.strictObject({ kind: z.literal("folder"), path: line(1000).min(1) });

const bucketSchema = z.strictObject({
  kind: z.literal("s3"),
  endpoint: line(500).min(1).describe("Such as `https://s3.eu-west-1.amazonaws.com`."),
  region: line(60)
    .regex(/^[\w-]+$/, "Must be a region such as us-east-1.")
    .default("us-east-1"),
  bucket: line(63).regex(/^[a-z\d][\w.-]*$/i, "Must be the bucket's name alone."),
  prefix: line(200).default("").describe("A folder in the bucket."),
  isPathStyle: z.boolean().default(true).describe("False puts the bucket's name in the host name."),
  accessKeyId: line(200).regex(/^[!-~]+$/, "Must be the key's id, with no spaces."),
});

const targetSchema = z.discriminatedUnion("kind", [folderSchema, bucketSchema]);
const secretField = line(500).min(1).optional().describe("A bucket's. Never returned; left out, it stays.");

const placeFields = z.strictObject({
  name: nameSchema,
  target: targetSchema,
  secretAccessKey: secretField,
  retention: retentionSchema.default(DEFAULT_RETENTION),
});

export const progressSchema = z
  .object({
    step: z.enum(["waiting", "copying", "checking", "replaying"]),
    percent: z.int().describe("Of this step."),
  })
  .meta({ id: "BackupProgress" });

const placeSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    target: targetSchema,
    retention: retentionSchema,
    isOffBox: z.boolean().describe("False for a folder on the disk that holds the data."),
    lastCopiedAt: instantSchema.nullable(),
    progress: progressSchema.nullable(),
    fault: z.string().nullable().describe("Why the last try failed. Felt tries again by itself."),
  })
  .meta({ id: "BackupPlace" });

const backupSchema = z
  .object({
    name: z.string().describe("Of its file."),
    at: instantSchema,
    reason: z.enum(BACKUP_REASONS),
    bytes: z.int(),
    isVerified: z.boolean(),
    otherVenue: z.string().nullable().describe("Whose it is, as its name spells it. Null for this venue."),
  })
  .meta({ id: "Backup" });

const statusSchema = z
  .object({
    revision: z.int().describe("Changes whenever a list of backups may have."),
    settings: settingsSchema,
    lastGood: backupSchema.nullable(),
    nextDailyAt: instantSchema,
    progress: progressSchema.nullable().describe("Of the backup that is being made."),
    fault: z.string().nullable().describe("What went wrong with the last one."),
    places: z.array(placeSchema),
    hasFolders: z.boolean().describe("Whether a place may be a folder."),
    canRestore: z.boolean().describe("False in the demo."),
    lastRestore: z
      .object({ id: z.string(), fault: z.string().nullable() })
      .nullable()
      .describe("How the restore ended for which the venue was last reopened."),
  })
  .meta({ id: "BackupStatus" });

const driveSchema = z.object({
  name: z.string(),
  path: z.string().describe("The folder on it that Felt would use."),
  freeBytes: z.int(),
  backups: z.int().describe("How many that folder holds already."),
});

export type Retention = Wire<typeof retentionSchema>;
export type BackupSettings = Wire<typeof settingsSchema>;
export type BucketTarget = Wire<typeof bucketSchema>;
export type PlaceTarget = Wire<typeof targetSchema>;
export type PlaceFields = Wire<typeof placeFields>;
export type BackupProgress = Wire<typeof progressSchema>;
export type PlaceView = Wire<typeof placeSchema>;
export type BackupView = Wire<typeof backupSchema>;
export type BackupStatus = Wire<typeof statusSchema>;
export type DriveView = Wire<typeof driveSchema>;

export const inPlace = { placeId: idSchema.optional().describe("Without it, the data folder.") };
// A backup holds every secret, so no API token may fetch one, send one elsewhere or put one in place.
export const forPeople = { role: "admin", isForPeople: true } as const;

export const backupRoutes = {
  "GET /backups/status": {
    role: "admin",
    summary: "How backups and their places stand",
    reply: statusSchema,
  },
  "PUT /backups/settings": {
    ...forPeople,
    summary: "Set the daily backup's time, and what the data folder keeps",
    body: settingsSchema,
    reply: settingsSchema,
  },
  "POST /backups": {
    role: "admin",
    summary: "Start a backup; the status follows it",
    body: noFields,
    reply: progressSchema,
  },
  "GET /backups": {
    role: "admin",
    summary: "List the backups in a place, newest first, other venues' too",
    query: pageQuery.extend(inPlace),
    reply: pageOf(backupSchema),
  },
  "GET /backups/{name}": {
    ...forPeople,
    summary: "Download a backup",
    query: z.object(inPlace),
    reply: fileSchema,
  },
  "DELETE /backups/{name}": {
    ...forPeople,
    summary: "Delete a backup, unless it is the place's last good one of this venue",
    query: z.object(inPlace),
    reply: backupSchema,
  },
  "GET /backup-drives": {
    role: "admin",
    summary: "List the USB sticks and other disks that are mounted and writable",
    query: pageQuery,
    reply: pageOf(driveSchema),
  },
  "POST /backup-places": {
    ...forPeople,
    summary: "Add a folder or a bucket, to which every backup is copied",
    body: placeFields,
    reply: placeSchema,
    status: 201,
  },
  "PUT /backup-places/{id}": {
    ...forPeople,
    summary: "Change a place",
    body: placeFields,
    reply: placeSchema,
  },
  "DELETE /backup-places/{id}": {
    ...forPeople,
    summary: "Stop copying to a place; what is there stays",
    reply: placeSchema,
  },
  "POST /backup-places/trials": {
    ...forPeople,
    summary: "Try a place: list it, then write, read back and delete a small file",
    body: z.strictObject({
      target: targetSchema,
      secretAccessKey: secretField,
      placeId: idSchema.optional().describe("The saved place that this is, or would replace."),
    }),
    reply: z.object({ isWorking: z.boolean(), detail: z.string() }),
  },
} satisfies RouteSpecs;

export const backupTopics = {
  backups: { role: "admin", summary: "How backups and their places stand", view: statusSchema },
} satisfies TopicSpecs;
