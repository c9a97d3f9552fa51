import * as z from "zod";
import { contentSchema, SIGN_TYPES } from "#domain/signage/sign.ts";
import { nameSchema } from "#domain/validation.ts";
import { fileSchema, instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";
import { screenKeySchema } from "./screen-reports.ts";

export const MAX_SIGNS = 300;
const SIGN_FAULTS = ["image", "video", "page"] as const;

const bundleSchema = z.string().describe("The address of its static page. It changes with the content.");

const summarySchema = z
  .object({
    id: z.string(),
    name: z.string(),
    type: z.enum(SIGN_TYPES),
    orientation: z.enum(["landscape", "portrait"]).nullable().describe("Null if it fills any screen."),
    durationSeconds: z.number().nullable().describe("Of its longest video."),
    revision: z.int(),
    changedAt: instantSchema,
    bundle: bundleSchema,
    faults: z.array(z.string()).describe("Why a screen skips it, as sentences."),
  })
  .meta({ id: "SignSummary" });

const signSchema = summarySchema.extend({ content: contentSchema }).meta({ id: "Sign" });

export type SignSummary = Wire<typeof summarySchema>;
export type SignView = Wire<typeof signSchema>;
export type SignFault = (typeof SIGN_FAULTS)[number];

export const signRoutes = {
  "GET /signs": {
    role: "viewer",
    summary: "The signs, by name",
    query: pageQuery,
    reply: pageOf(summarySchema),
  },
  "GET /signs/{id}": { role: "viewer", summary: "A sign, with its content", reply: signSchema },
  "POST /signs": {
    role: "floor",
    summary: "Make a sign; its images and videos are uploaded as public, and custom HTML takes an admin",
    body: z.object({ name: nameSchema, content: contentSchema }),
    reply: signSchema,
    status: 201,
  },
  "PATCH /signs/{id}": {
    role: "floor",
    summary: "Change a sign",
    body: z.object({
      name: nameSchema.optional(),
      content: contentSchema.optional(),
      revision: z.int().optional().describe("The one that was edited. It is refused if there is a newer."),
    }),
    reply: signSchema,
  },
  "DELETE /signs/{id}": {
    role: "floor",
    summary: "Delete a sign; it leaves its playlists",
    reply: signSchema,
  },
  "GET /signs/{id}/bundle/{digest}": {
    role: "public",
    summary: "A sign as a static page",
    reply: fileSchema,
  },
  "POST /signs/{id}/reports": {
    role: "public",
    summary:
      "A paired screen tells what of a sign it could not play, or that it plays again; nothing is stored",
    body: z.object({ key: screenKeySchema, fault: z.enum(SIGN_FAULTS).nullable() }),
    reply: noFields,
  },
} satisfies RouteSpecs;

export const signTopics = {
  signs: { role: "viewer", summary: "The signs, by name", view: z.object({ items: z.array(summarySchema) }) },
} satisfies TopicSpecs;
