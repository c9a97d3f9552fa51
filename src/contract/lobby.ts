import * as z from "zod";
import { MAX_HOUSE_RULES_LENGTH, MAX_NOTES_LENGTH } from "#domain/lobby/limits.ts";
import { levelSchema } from "#domain/structures/levels.ts";
import { bountySchema } from "#domain/tournament/bounties/settings.ts";
import { FORMAT_KINDS } from "#domain/tournament/formats/settings.ts";
import { PHASES } from "#domain/tournament/lifecycle/phase.ts";
import { nameSchema } from "#domain/validation.ts";
import {
  amountSchema,
  currencySchema,
  fileSchema,
  idSchema,
  instantSchema,
  noFields,
  pageOf,
  pageQuery,
} from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";
import { reservationRoutes } from "./reservations.ts";
import { settingsPatchSchema } from "./tournaments.ts";

function plainText(maxLength: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/\r\n?/g, "\n"))
    .trim()
    .max(maxLength)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text.replace(/[\n\t]/g, "")), "Must be plain text.");
}

const dateSchema = z.iso.date({ error: "Must be a date such as 2026-03-01." });
const timeSchema = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, "Must be a time such as 19:30.")
  .describe("On the venue's clock.");

/** What the lobby adds to any event, whether it is a tournament yet or not. */
export const offerShape = {
  gameType: z.string(),
  format: z.enum(FORMAT_KINDS),
  bountyKind: bountySchema.shape.kind.unwrap(),
  seats: z
    .object({
      max: z.int().nullable(),
      left: z.int().nullable().describe("After players and reservations. Null with no limit."),
      reserved: z.int().describe("Held, and not yet paid for."),
      waiting: z.int(),
    })
    .meta({ id: "Seats" }),
};

const eventSchema = z
  .object({
    id: z.string().describe("Once it is opened, its tournament's id names it too."),
    planId: z.string().nullable().describe("Null for a tournament that was made directly."),
    tournamentId: z.string().nullable(),
    name: z.string(),
    phase: z.enum(["scheduled", ...PHASES]).describe("`scheduled` until staff open it."),
    startsAt: instantSchema.nullable(),
    currency: currencySchema,
    buyIn: z.object({ amount: amountSchema, chips: z.int() }),
    prizePool: amountSchema,
    guarantee: amountSchema,
    ...offerShape,
    takesReservations: z.boolean(),
  })
  .meta({ id: "Event" });

const topUpSchema = z
  .object({ max: z.int().nullable(), amount: amountSchema, chips: z.int() })
  .nullable()
  .describe("Null if not offered. A `max` of null is unlimited.");

const detailSchema = eventSchema
  .extend({
    notes: z.string(),
    fee: amountSchema.describe("The part of the buy-in that is raked."),
    bounty: amountSchema.describe("The part that goes on the player's head."),
    lateRegistration: z.object({ untilLevel: z.int().nullable(), untilMinutes: z.int().nullable() }),
    reentries: z.int().nullable().describe("Per player: 0 none, null unlimited."),
    rebuy: topUpSchema,
    addOn: topUpSchema,
    levels: z.array(levelSchema),
    prizes: z.object({
      forPlayers: z.int().nullable().describe("Before play they are an example, for this many players."),
      prizePool: amountSchema,
      placesPaid: z.int(),
      amounts: z.array(amountSchema).describe("The first twenty places."),
      extras: z.array(z.object({ place: z.int(), label: z.string() })),
    }),
  })
  .meta({ id: "EventDetail" });

const ownShape = {
  name: nameSchema,
  notes: plainText(MAX_NOTES_LENGTH),
  date: dateSchema,
  time: timeSchema,
  settings: settingsPatchSchema.describe("Merged over the plan's."),
};
const ownSchema = z.strictObject(ownShape).partial().meta({ id: "EventChanges" });

const staffEventSchema = eventSchema
  .extend({ changes: ownSchema.describe("Where this date departs from its plan.") })
  .meta({ id: "StaffEvent" });

const planShape = {
  name: nameSchema,
  notes: plainText(MAX_NOTES_LENGTH).describe("Shown to players."),
  templateId: idSchema.describe("The plan keeps a copy. Sending it again takes a fresh one."),
  settings: settingsPatchSchema.describe("Merged over the copy of the template."),
  firstDate: dateSchema,
  lastDate: dateSchema.nullable(),
  weekdays: z.array(z.int().min(1).max(7)).max(7).describe("1 is Monday. With none, it is played once."),
  time: timeSchema,
};

const planSchema = z
  .object({
    id: z.string(),
    ...planShape,
    buyIn: z.object({ amount: amountSchema, chips: z.int() }),
    guarantee: amountSchema,
    maxPlayers: z.int().nullable(),
    isBehindTemplate: z.boolean().describe("The template has changed since it was copied."),
    reservations: z.int().describe("Held or waiting, on the dates that are not yet opened."),
  })
  .meta({ id: "EventPlan" });

const houseRulesSchema = z.object({ text: plainText(MAX_HOUSE_RULES_LENGTH) });

export type EventView = Wire<typeof eventSchema>;
export type EventDetail = Wire<typeof detailSchema>;
export type StaffEvent = Wire<typeof staffEventSchema>;
export type EventChanges = z.output<typeof ownSchema>;
export type PlanView = Wire<typeof planSchema>;
export type Seats = Wire<typeof offerShape.seats>;

export const lobbyRoutes = {
  "GET /event-plans": {
    role: "viewer",
    summary: "The weekly and single events that have a date still to come, by name",
    query: pageQuery,
    reply: pageOf(planSchema),
  },
  "POST /event-plans": {
    role: "floor",
    summary: "Schedule an event, once or on some days of each week",
    body: z.strictObject(planShape).partial({ notes: true, settings: true, lastDate: true, weekdays: true }),
    reply: planSchema,
    status: 201,
  },
  "PATCH /event-plans/{id}": {
    role: "floor",
    summary: "Change every date that is not yet opened; `settings` replaces the plan's",
    body: z
      .strictObject({
        ...planShape,
        cancelsReservations: z.boolean().describe("Needed to drop a date that has reservations."),
      })
      .partial(),
    reply: planSchema,
  },
  "DELETE /event-plans/{id}": {
    role: "floor",
    summary: "Stop an event: cancel its dates that are not yet opened, and their reservations",
    reply: noFields,
  },

  "GET /events": {
    role: "viewer",
    summary: "Unfinished tournaments and planned dates: those in play, then the rest by their start",
    query: pageQuery,
    reply: pageOf(staffEventSchema),
  },
  "GET /events/{id}": {
    role: "public",
    summary: "One event's price, levels, prizes and seats",
    reply: detailSchema,
  },
  "PUT /events/{id}/changes": {
    role: "floor",
    summary: "Set where one date departs from its plan; `{}` puts it back",
    body: ownSchema,
    reply: staffEventSchema,
  },
  "POST /events/{id}/skip": {
    role: "floor",
    summary: "Cancel one date and its reservations",
    body: noFields,
    reply: staffEventSchema,
  },
  "POST /events/{id}/restore": {
    role: "floor",
    summary: "Put a cancelled date back on, with its reservations in their order",
    body: noFields,
    reply: staffEventSchema,
  },
  "POST /events/{id}/open": {
    role: "floor",
    summary: "Make a date a tournament, which keeps its reservations; asked again, it gives the same one",
    body: noFields,
    reply: eventSchema.extend({ tournamentId: z.string() }),
  },

  ...reservationRoutes,

  "GET /lobby/calendar.ics": {
    role: "public",
    summary: "Every dated event, from thirty days back, as an iCalendar feed",
    reply: fileSchema,
  },
  "GET /events/{id}/calendar.ics": {
    role: "public",
    summary: "One event as an iCalendar file",
    reply: fileSchema,
  },
  "GET /lobby/house-rules": { role: "public", summary: "The venue's own rules", reply: houseRulesSchema },
  "PUT /lobby/house-rules": {
    role: "admin",
    summary: "Replace the venue's own rules, in plain text",
    body: houseRulesSchema,
    reply: houseRulesSchema,
  },
} satisfies RouteSpecs;

export const lobbyTopics = {
  "lobby/dates": {
    role: "public",
    summary: "Up to a hundred planned dates that are not tournaments yet, by their start",
    view: z.object({ items: z.array(eventSchema) }),
  },
  "lobby/house-rules": { role: "public", summary: "The venue's own rules", view: houseRulesSchema },
  "lobby/revision": {
    role: "viewer",
    summary: "Changes with any plan, date or reservation: the cue to fetch their lists again",
    view: z.object({ revision: z.string() }),
  },
} satisfies TopicSpecs;
