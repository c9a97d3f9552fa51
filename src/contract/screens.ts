import * as z from "zod";
import { FLASH_COLORS, MESSAGE_STYLES, SOUNDS } from "#domain/automation/actions.ts";
import { screenSettingsSchema, screenViewSchema } from "#domain/screens/settings.ts";
import { line } from "#domain/validation.ts";
import { idSchema, instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";
import { healthSchema, reportSchema } from "./screen-reports.ts";
import { themeViewSchema } from "./themes.ts";

export const MAX_SCREENS = 200;
const ORDERS = ["identify", "reload", "reboot", "testSound"] as const;

const labelSchema = line(40).min(1);
const settingsSchema = screenSettingsSchema.meta({ id: "ScreenSettings" });

const overrideSchema = z
  .object({ view: screenViewSchema, until: instantSchema.nullable() })
  .nullable()
  .describe("Shown in place of the slides, unless the screen is locked. A screen ends it on time by itself.");

const screenSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    group: z.string().describe("Such as the room that it is in."),
    settings: settingsSchema,
    override: overrideSchema,
    link: z.enum(["socket", "polling", "offline"]),
    offlineSince: instantSchema.nullable().describe("Null too if it has not been heard since Felt started."),
    health: healthSchema.nullable().describe("As it last reported."),
  })
  .meta({ id: "Screen" });

const timed = {
  id: z.string(),
  atMs: z.number().describe("Server time."),
  endsAtMs: z.number(),
};

const effectSchema = z.discriminatedUnion("kind", [
  z.object({
    ...timed,
    kind: z.literal("message"),
    text: z.string(),
    style: z.enum(MESSAGE_STYLES),
    isTrial: z.boolean(),
  }),
  z.object({ ...timed, kind: z.literal("sound"), sound: z.enum(SOUNDS) }),
  z.object({ ...timed, kind: z.literal("speech"), text: z.string(), locale: z.string() }),
  z.object({ ...timed, kind: z.literal("flash"), color: z.enum(FLASH_COLORS) }),
  z.object({ ...timed, kind: z.literal("view"), view: screenViewSchema, until: instantSchema }),
  z.object({ ...timed, kind: z.literal("theme"), theme: themeViewSchema }),
]);

const briefSchema = z.object({
  name: z.string().nullable().describe("Null until it is paired."),
  code: z.string().nullable().describe("For pairing, once it has reported."),
  settings: settingsSchema,
  override: overrideSchema,
  theme: themeViewSchema,
  order: z
    .object({ id: z.string(), kind: z.enum(ORDERS) })
    .nullable()
    .describe("To be carried out once. It stands for 15 seconds."),
  effects: z.array(effectSchema).describe("What rules ask of it, oldest first. A view is its override too."),
  expectsEffects: z.boolean().describe("Some rule that is on could reach it."),
  venueId: z.string().describe("So that a kiosk can tell its own venue from another."),
  isOnline: z.boolean().describe("Its reports arrive. Asking for this view is not one."),
});

const editShape = {
  name: labelSchema.optional(),
  group: labelSchema.optional(),
  settings: screenSettingsSchema.partial().optional(),
};

export type ScreenRecord = Wire<typeof screenSchema>;
/** All that one screen is told about itself. */
export type Brief = Wire<typeof briefSchema>;
export type Effect = Wire<typeof effectSchema>;
export type Order = NonNullable<Brief["order"]>;

export const screenRoutes = {
  "GET /screens": {
    role: "viewer",
    summary: "The paired screens, with their health",
    query: pageQuery,
    reply: pageOf(screenSchema),
  },
  "POST /screens": {
    role: "floor",
    summary: "Pair the screen that shows a code; the first in a group plays its sounds",
    body: z.object({
      code: z
        .string()
        .trim()
        .regex(/^\d{4}$/, "Must be the four digits on the screen."),
      replaces: idSchema.optional().describe("A paired screen whose name and settings it takes over."),
      ...editShape,
    }),
    reply: screenSchema,
    status: 201,
  },
  "PATCH /screens/{id}": {
    role: "floor",
    summary: "Rename a screen, move it to a group, or change what it shows",
    body: z.object(editShape),
    reply: screenSchema,
  },
  "DELETE /screens/{id}": { role: "floor", summary: "Unpair a screen", reply: screenSchema },
  "POST /screens/{id}/orders": {
    role: "floor",
    summary: "Have a screen show its name, reload, reboot or play a sound",
    body: z.object({ kind: z.enum(ORDERS) }),
    reply: screenSchema,
  },
  "POST /screens/override": {
    role: "floor",
    summary: "Put one view on several screens for a while; locked screens are passed over",
    body: z.object({
      screenIds: z.array(idSchema).max(MAX_SCREENS).optional().describe("Without, every screen."),
      view: screenViewSchema.nullable().describe("Null hands them back to their slides."),
      seconds: z.int().min(5).max(86_400).optional().describe("Without, until it is ended."),
    }),
    reply: z.object({ screenIds: z.array(z.string()).describe("Those that it reached.") }),
  },
  "POST /screens/reports": {
    role: "public",
    summary: "A screen with no socket tells how it is, every 5 seconds; nothing is stored",
    body: reportSchema,
    reply: noFields,
  },
} satisfies RouteSpecs;

export const screenTopics = {
  screens: {
    role: "viewer",
    summary: "The paired screens, and those that wait with a code",
    view: z.object({
      items: z.array(screenSchema),
      waiting: z.array(z.object({ code: z.string(), health: healthSchema })),
    }),
  },
  "screens/{key}": { role: "public", summary: "What the screen with this key is to show", view: briefSchema },
} satisfies TopicSpecs;
