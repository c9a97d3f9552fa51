import { z } from "zod";
import { MAX_IMAGE_BYTES } from "../media.ts";
import { noFields } from "../common.ts";
import type { Wire } from "../declare.ts";
import { playerSchema } from "../players.ts";
import type { CoreRouteSpecs } from "./declare.ts";
import { wordSchema } from "./journal.ts";

/** What a venue owns and tells Core of, beside its journal. Each is sent whole whenever it changes. */
export const recordKinds = {
  /** A merged duplicate has only `mergedInto`. */
  player: z.union([
    playerSchema.omit({ id: true, barred: true, visits: true }).extend({ mergedInto: z.null() }),
    z.object({ mergedInto: z.string() }),
  ]),
};

export type RecordKind = keyof typeof recordKinds;
export type RecordOf<Kind extends RecordKind> = Wire<(typeof recordKinds)[Kind]>;

export const MAX_RECORDS_AT_ONCE = 1000;

const recordSchema = z.object({
  kind: wordSchema,
  id: wordSchema,
  value: z.unknown().describe("Null deletes it."),
  mediaIds: z.array(wordSchema).max(100).default([]).describe("Its images; any others of its are deleted."),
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
    }),
    reply: z.object({ refused: z.array(z.string()).describe("Why any were left out.") }),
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
    query: z.object({ kind: wordSchema, recordId: wordSchema }),
    upload: { maxBytes: MAX_IMAGE_BYTES },
    reply: noFields,
  },
} satisfies CoreRouteSpecs;
