import * as z from "zod";
import { fileSchema } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

export const MAX_IMAGE_BYTES = 8 * 1024 * 1024;
export const MAX_VIDEO_BYTES = 100 * 1024 * 1024;

const mediaSchema = z
  .object({
    id: z.string(),
    contentType: z.string().describe("Read from the file's content."),
    width: z.int(),
    height: z.int(),
    size: z.int().describe("In bytes."),
    isPublic: z.boolean(),
    durationMs: z.int().nullable().describe("Of a video."),
  })
  .meta({ id: "Media" });

export type MediaView = Wire<typeof mediaSchema>;

export const mediaRoutes = {
  "POST /media": {
    role: "cashier",
    summary: "Upload a PNG, JPEG, WebP or GIF image; one that is not put to use within a day is deleted",
    query: z.object({
      access: z
        .enum(["private", "public"])
        .default("private")
        .describe("A public image needs no token, so that a TV can show it."),
    }),
    upload: { maxBytes: MAX_IMAGE_BYTES },
    reply: mediaSchema,
    status: 201,
  },
  "POST /media/videos": {
    role: "floor",
    summary:
      "Upload a public video: H.264 in MP4 or MOV, or VP8 or VP9 in WebM; one that is not put to use within a day is deleted",
    upload: { maxBytes: MAX_VIDEO_BYTES, isStreamed: true },
    reply: mediaSchema,
    status: 201,
  },
  "GET /media/{id}": {
    role: "public",
    summary: "An image or a video; a private one takes a token, and a video takes a Range header",
    reply: fileSchema,
  },
} satisfies RouteSpecs;
