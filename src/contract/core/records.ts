import * as z from "zod";
import { MAX_IMAGE_BYTES } from "../media.ts";
import { noFields } from "../common.ts";
import type { Wire } from "../declare.ts";
import { playerSchema } from "../players.ts";
import type { CoreRouteSpecs } from "./declare.ts";
import { wordSchema } from "./journal.ts";
import { copySchema, offerSchema } from "./sharing.ts";
import { profileRecords } from "./profile-links.ts";
import { seriesRecord } from "./series-sync.ts";

/** What a venue owns and tells Core of, beside its journal. Each is sent whole whenever it changes. */
export const recordKinds = {
  offer: offerSchema,
  copy: copySchema,
  /** A merged duplicate has only `mergedInto`. */
  player: z.union([
    playerSchema
      .omit({ id: true, barred: true, visits: true, feltProfile: true })
      .extend({ mergedInto: z.null(), duplicateIds: z.array(wordSchema).max(1000).default([]) }),
    z.object({ mergedInto: z.string() }),
  ]),
  ...profileRecords,
  series: seriesRecord,
};

export type RecordKind = keyof typeof recordKinds;
export type RecordOf<Kind extends RecordKind> = Wire<(typeof recordKinds)[Kind]>;

const MAX_RECORDS_AT_ONCE = 1000;
export const MAX_RECORD_BYTES = 8 * 1024 * 1024;
export const MAX_RECORD_IMAGES = 100;

const recordSchema = z.object({
  kind: wordSchema,
  id: wordSchema,
  value: z.unknown().describe("Null deletes it."),
  mediaIds: z
    .array(wordSchema)
    .max(MAX_RECORD_IMAGES)
    .default([])
    .describe("An image is kept while any record names it."),
});

export type SentRecord = Wire<typeof recordSchema>;

export const recordRoutes = {
  "PUT /link/records": {
    role: "venue",
    summary: "Replace some records",
    maxBodyBytes: 16 * 1024 * 1024,
    body: z.object({
      records: z.array(recordSchema).max(MAX_RECORDS_AT_ONCE),
      position: z
        .int()
        .min(0)
        .nullable()
        .describe("With the last page: all is sent as of here in the journal."),
      after: z.int().min(0).nullable().default(null).describe("The position that Core was last told."),
      opensSweep: z.boolean().default(false).describe("The first page of all the venue's records."),
      closesSweep: z.boolean().default(false).describe("The last: any that did not come are deleted."),
    }),
    reply: z.object({ refused: z.array(z.string()).describe("Why any are left out, now or from before.") }),
  },
  "POST /link/media/missing": {
    role: "venue",
    summary: "Which of these images Core lacks",
    body: z.object({ ids: z.array(wordSchema).max(10_000) }),
    reply: z.object({ ids: z.array(z.string()) }),
  },
  "PUT /link/media/{id}": {
    role: "venue",
    summary: "Send a record's image, before the record",
    upload: { maxBytes: MAX_IMAGE_BYTES },
    reply: noFields,
  },
} satisfies CoreRouteSpecs;
