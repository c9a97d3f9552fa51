import * as z from "zod";
import { cardSchema } from "#domain/signage/card.ts";
import { CARD_TYPES } from "#domain/signage/sign.ts";
import { line } from "#domain/validation.ts";
import { noFields } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

const addressFields = {
  url: line(300).min(1).describe("The server's base address, with or without `/v1`."),
  apiKey: z
    .string()
    .trim()
    .regex(/^[!-~]{1,2000}$/, "Must be the key alone, with no spaces.")
    .nullable()
    .optional()
    .describe("Write-only. Null removes it; left out, it stays while the address keeps its origin."),
};

const serverSchema = z
  .object({
    url: z.string(),
    model: z.string(),
    hasKey: z.boolean(),
    timeoutSeconds: z.int(),
    imageSize: z.string().nullable(),
  })
  .meta({ id: "AiServer" });

const serversSchema = z.object({ chat: serverSchema.nullable(), image: serverSchema.nullable() });

const requestSchema = z.strictObject({
  kind: z.enum(["card", "image"]),
  prompt: z.string().trim().min(1).max(1500),
  orientation: z.enum(["landscape", "portrait"]).default("landscape"),
  hasPicture: z.boolean().default(false).describe("For a card: also draw its background."),
});

const generationSchema = z
  .object({
    id: z.string(),
    status: z.enum(["running", "done", "failed", "cancelled"]),
    stage: z
      .enum(["queued", "asking", "waiting", "thinking", "writing", "repairing", "drawing"])
      .describe("`waiting` is for a server that is busy or loading its model."),
    characters: z.int().describe("How much the model has written."),
    elapsedMs: z.int(),
    sign: z
      .object({ name: z.string(), content: z.object({ type: z.enum(CARD_TYPES), card: cardSchema }) })
      .nullable()
      .describe("Not yet saved. It is there while its picture is still being drawn."),
    mediaId: z.string().nullable().describe("A public upload, deleted unless a sign takes it within a day."),
    fault: z.string().nullable().describe("Why it failed, or why a finished card has no picture."),
  })
  .meta({ id: "Generation" });

export type AiServerView = Wire<typeof serverSchema>;
export type AiPurpose = keyof Wire<typeof serversSchema>;
export type GenerationRequest = Wire<typeof requestSchema>;
export type GenerationView = Wire<typeof generationSchema>;

export const generationRoutes = {
  "GET /generator": {
    role: "floor",
    summary: "Whether the venue has AI servers for cards and for pictures",
    reply: z.object({ canWrite: z.boolean(), canDraw: z.boolean() }),
  },
  "GET /generator/servers": {
    role: "admin",
    summary: "The venue's AI servers",
    reply: serversSchema,
  },
  "PUT /generator/servers/{purpose}": {
    role: "admin",
    summary: "Set the `chat` or the `image` server",
    body: z.strictObject({
      ...addressFields,
      model: line(300).min(1),
      timeoutSeconds: z
        .int()
        .min(1)
        .max(3600)
        .default(600)
        .describe("For one card or picture, retries included."),
      imageSize: z
        .string()
        .regex(/^[1-9]\d{2,3}x[1-9]\d{2,3}$/, "Must be a size such as 1024x576.")
        .nullable()
        .default(null)
        .describe("For a wide card; it is turned for a tall one. Null is 1024x576."),
    }),
    reply: serversSchema,
  },
  "DELETE /generator/servers/{purpose}": {
    role: "admin",
    summary: "Forget an AI server and its key",
    reply: serversSchema,
  },
  "POST /generator/servers/{purpose}/test": {
    role: "admin",
    summary: "Ask an address for its models, saving nothing",
    body: z.strictObject(addressFields),
    reply: z.object({ models: z.array(z.string()), fault: z.string().nullable() }),
  },
  "POST /generations": {
    role: "floor",
    summary: "Start making a card or a picture from a prompt; a repeat while it runs gives the same one",
    body: requestSchema,
    reply: generationSchema,
    status: 201,
  },
  "GET /generations/{id}": {
    role: "floor",
    summary: "A generation's progress or result; a restart forgets it",
    reply: generationSchema,
  },
  "POST /generations/{id}/cancel": {
    role: "floor",
    summary: "Stop a generation",
    body: noFields,
    reply: generationSchema,
  },
} satisfies RouteSpecs;
