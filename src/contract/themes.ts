import * as z from "zod";
import { FRAMED_VIEWS } from "#domain/screens/settings.ts";
import { themeSchema } from "#domain/screens/themes.ts";
import { nameSchema } from "#domain/validation.ts";
import { idSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";

export const MAX_THEMES = 100;
export const MAX_SPONSORS = 30;

export const themeViewSchema = themeSchema
  .extend({ id: z.string(), isBuiltin: z.boolean(), isDefault: z.boolean() })
  .meta({ id: "Theme" });

export const sponsorFields = z.object({
  name: nameSchema,
  imageId: idSchema.nullable().describe("Uploaded as public. Without one, the name is shown."),
  views: z
    .array(z.enum(FRAMED_VIEWS))
    .max(FRAMED_VIEWS.length)
    .describe("In whose footer it takes its turn."),
  showsAtBreaks: z.boolean().describe("It is also shown large, beside the clock, during breaks."),
});

const sponsorSchema = sponsorFields.extend({ id: z.string() }).meta({ id: "Sponsor" });

export type ThemeView = Wire<typeof themeViewSchema>;
export type SponsorView = Wire<typeof sponsorSchema>;

export const themeRoutes = {
  "GET /themes": {
    role: "viewer",
    summary: "The screens' themes, built-in ones first",
    query: pageQuery,
    reply: pageOf(themeViewSchema),
  },
  "POST /themes": {
    role: "admin",
    summary: "Make a theme; its images are uploaded as public",
    body: themeSchema,
    reply: themeViewSchema,
    status: 201,
  },
  "PATCH /themes/{id}": {
    role: "admin",
    summary: "Change a theme",
    body: themeSchema.partial(),
    reply: themeViewSchema,
  },
  "DELETE /themes/{id}": {
    role: "admin",
    summary: "Delete a theme; its screens take the default",
    reply: themeViewSchema,
  },
  "POST /themes/{id}/default": {
    role: "admin",
    summary: "Make it the theme of each screen that has none of its own",
    body: noFields,
    reply: themeViewSchema,
  },
  "GET /sponsors": {
    role: "viewer",
    summary: "The sponsors, in the order that they take turns",
    query: pageQuery,
    reply: pageOf(sponsorSchema),
  },
  "POST /sponsors": {
    role: "admin",
    summary: "Add a sponsor",
    body: sponsorFields,
    reply: sponsorSchema,
    status: 201,
  },
  "PATCH /sponsors/{id}": {
    role: "admin",
    summary: "Change a sponsor",
    body: sponsorFields.partial(),
    reply: sponsorSchema,
  },
  "POST /sponsors/{id}/move": {
    role: "admin",
    summary: "Give a sponsor another place in the order of turns",
    body: z.object({
      position: z.int().min(1).max(MAX_SPONSORS).describe("1 is first. Past the end means last."),
    }),
    reply: sponsorSchema,
  },
  "DELETE /sponsors/{id}": { role: "admin", summary: "Remove a sponsor", reply: sponsorSchema },
} satisfies RouteSpecs;

export const themeTopics = {
  branding: {
    role: "public",
    summary: "The venue's default theme, and its sponsors",
    view: z.object({ theme: themeViewSchema, sponsors: z.array(sponsorSchema) }),
  },
} satisfies TopicSpecs;
