import * as z from "zod";
import { MAX_ITEM_SECONDS, MAX_ITEMS } from "#domain/programming/playlist.ts";
import { GROUNDS, SCOPES } from "#domain/programming/ranking.ts";
import { dateSchema, targetSchema, timeSchema, timesSchema } from "#domain/programming/slot.ts";
import { screenViewSchema } from "#domain/screens/settings.ts";
import { line, nameSchema } from "#domain/validation.ts";
import { idSchema, instantSchema, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";

const itemsSchema = z.array(z.object({ signId: z.string(), seconds: z.int() }));

const programmeSchema = z.object({
  spans: z
    .array(
      z.object({
        from: instantSchema,
        until: instantSchema,
        playlistIds: z.array(z.string()).describe("The first that has something to show plays."),
      }),
    )
    .describe("In order, for at least a week, so that a screen with no link keeps to its calendar."),
  playlists: z.array(z.object({ id: z.string(), items: itemsSchema })),
  signs: z.array(z.object({ id: z.string(), bundle: z.string() })).describe("Those in the playlists."),
});

const playlistSchema = z
  .object({ id: z.string(), name: z.string(), items: itemsSchema })
  .meta({ id: "Playlist" });

const playlistEdit = z.strictObject({
  name: nameSchema,
  items: z
    .array(
      z.strictObject({
        signId: idSchema,
        seconds: z
          .int()
          .min(1)
          .max(MAX_ITEM_SECONDS)
          .optional()
          .describe("Without, a video's length, or 10."),
      }),
    )
    .max(MAX_ITEMS),
});

const slotShape = {
  playlistId: idSchema,
  ...timesSchema.shape,
  priority: z.int().min(1).max(4).describe("The higher wins. The usual is 2."),
  target: targetSchema,
};

const slotSchema = z
  .object({ id: z.string(), number: z.int().describe("Order of making."), ...slotShape })
  .meta({ id: "Slot" });

const fallbackSchema = z
  .object({
    scope: z.enum(SCOPES),
    key: z.string().describe("A screen's id, a group's name, or empty for the venue."),
    playlistId: z.string(),
  })
  .meta({ id: "Fallback" });

const outlookSchema = z.object({
  at: instantSchema,
  decidedBy: z
    .enum(["lock", "override", "tournament", "calendar", "slides"])
    .describe("The first of these that holds. Under a tournament, the screen shows its slides."),
  view: screenViewSchema.nullable().describe("Of a lock or an override."),
  tournament: z
    .object({
      id: z
        .string()
        .nullable()
        .describe("Null for a planned event, which has the screen only once it is opened."),
      name: z.string(),
      state: z.enum(["playing", "registration", "planned", "finished"]),
      from: instantSchema,
      until: instantSchema.describe("An estimate, unless it has finished."),
    })
    .nullable()
    .describe("The one that is expected to have the screen."),
  due: z
    .array(
      z.object({
        playlistId: z.string(),
        name: z.string(),
        slotId: z.string().nullable(),
        fallback: z.enum(SCOPES).nullable(),
        lostOn: z
          .enum([...GROUNDS, "empty", "fallback"])
          .nullable()
          .describe("Null for the winner."),
      }),
    )
    .describe("The slots that hold then, by rank, and then the fallbacks."),
  signs: z.array(z.object({ id: z.string(), name: z.string(), seconds: z.int() })).describe("The winner's."),
});

export type Programme = Wire<typeof programmeSchema>;
export type Outlook = Wire<typeof outlookSchema>;

export const programmingRoutes = {
  "GET /playlists": {
    role: "viewer",
    summary: "The playlists of signs, by name",
    query: pageQuery,
    reply: pageOf(playlistSchema),
  },
  "POST /playlists": {
    role: "floor",
    summary: "Make a playlist",
    body: playlistEdit.partial({ items: true }),
    reply: playlistSchema,
    status: 201,
  },
  "PATCH /playlists/{id}": {
    role: "floor",
    summary: "Rename a playlist, or replace its signs",
    body: playlistEdit.partial(),
    reply: playlistSchema,
  },
  "DELETE /playlists/{id}": {
    role: "floor",
    summary: "Delete a playlist, with its slots and its use as a fallback",
    reply: playlistSchema,
  },
  "GET /signage/slots": {
    role: "viewer",
    summary: "The slots of the weekly signage calendar, by rank",
    query: pageQuery,
    reply: pageOf(slotSchema),
  },
  "POST /signage/slots": {
    role: "floor",
    summary: "Put a playlist on the calendar; unless told otherwise, all day and every day on all screens",
    body: z.strictObject(slotShape).partial().extend({ playlistId: idSchema }),
    reply: slotSchema,
    status: 201,
  },
  "PATCH /signage/slots/{id}": {
    role: "floor",
    summary: "Change a slot",
    body: z.strictObject(slotShape).partial(),
    reply: slotSchema,
  },
  "DELETE /signage/slots/{id}": { role: "floor", summary: "Take a slot off the calendar", reply: slotSchema },
  "GET /signage/fallbacks": {
    role: "viewer",
    summary: "The playlists that play when no slot does",
    query: pageQuery,
    reply: pageOf(fallbackSchema),
  },
  "PUT /signage/fallbacks": {
    role: "floor",
    summary: "Set or clear the fallback of the venue, a group or a screen",
    body: z.strictObject({
      scope: z.enum(SCOPES),
      key: line(100).default("").describe("A screen's id or a group's name."),
      playlistId: idSchema.nullable(),
    }),
    reply: z.object({ items: z.array(fallbackSchema) }),
  },
  "POST /signs/{id}/show": {
    role: "floor",
    summary:
      "Put a sign on screens: it joins the slot with just those screens and times, or gets a new playlist and slot",
    body: z.strictObject({ target: targetSchema, ...timesSchema.shape }).partial(),
    reply: z.object({
      playlist: playlistSchema,
      slot: slotSchema,
      outrankedOn: z
        .array(z.string())
        .describe("The ids of screens where other slots hide it for all its first week."),
    }),
  },
  "GET /screens/{id}/outlook": {
    role: "viewer",
    summary: "What a screen is expected to show at a date and time on the venue's clock, and why",
    query: z.object({
      date: dateSchema.optional().describe("Without, today."),
      time: timeSchema.optional().describe("Without, the time that it is now."),
    }),
    reply: outlookSchema,
  },
} satisfies RouteSpecs;

export const programmingTopics = {
  "signage/calendar": {
    role: "viewer",
    summary: "The playlists by name, the slots by rank, and the fallbacks",
    view: z.object({
      playlists: z.array(playlistSchema),
      slots: z.array(slotSchema),
      fallbacks: z.array(fallbackSchema),
    }),
  },
  "screens/{key}/programme": {
    role: "public",
    summary: "The signage of the screen with this key",
    view: programmeSchema,
  },
} satisfies TopicSpecs;
