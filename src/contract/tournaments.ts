import * as z from "zod";
import { levelSchema } from "#domain/structures/levels.ts";
import { formatSummarySchema } from "#domain/tournament/formats/views.ts";
import { FLOOR_NEEDS } from "#domain/tournament/lifecycle/attention.ts";
import { PHASES } from "#domain/tournament/lifecycle/phase.ts";
import { MAX_TABLES } from "#domain/tournament/seating/tables.ts";
import { settingsSchema, type SettingsPatch } from "#domain/tournament/settings.ts";
import { nameSchema } from "#domain/validation.ts";
import { interruptionSchema, publicClockShape } from "./clock-views.ts";
import {
  amountSchema,
  currencySchema,
  idSchema,
  instantSchema,
  noFields,
  pageOf,
  pageQuery,
} from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";
import { publicFloorShape, staffFloorShape } from "./floor.ts";
import { moneySummarySchema, publicMoneyShape } from "./money-views.ts";
import { patchOf } from "./patch.ts";
import { roomTableSchema } from "./room.ts";
import { balanceSchema, tablePlanSchema } from "./seating.ts";

const stageSchema = z
  .enum(["registration", "playing", "completed", "cancelled", "imported"])
  .describe("An `imported` night cannot be changed. Its `phase` says how far it had come.");

export const publicSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    phase: z.enum(PHASES),
    isLateRegistration: z.boolean(),
    isOnBreak: z.boolean(),
    isFinalTable: z.boolean(),
    isCountsOnly: z.boolean().describe("Its players are stand-ins, whose names mean nothing."),
    format: formatSummarySchema.meta({ id: "Format" }),
    currency: currencySchema,
    timeZone: z.string(),
    ...publicClockShape,
    registration: z.object({
      isOpen: z.boolean(),
      closesAtElapsedMs: z
        .number()
        .nullable()
        .describe("The clock's `elapsedMs` at which entries close by themselves."),
    }),
    buyIn: z.object({ amount: amountSchema, chips: z.int() }),
    entries: z.int(),
    uniquePlayers: z.int(),
    remaining: z.int().describe("During a flight, in that flight."),
    alternates: z.int(),
    chipsInPlay: z.int(),
    averageStack: z.int(),
    ...publicFloorShape,
    ...publicMoneyShape,
    podium: z
      .array(z.object({ place: z.int(), name: z.string().nullable(), prize: amountSchema }))
      .describe("The top ten, once it is over. A hidden name is null."),
  })
  .meta({ id: "PublicTournament" });

const settingsViewSchema = settingsSchema.meta({ id: "Settings" });
export const settingsPatchSchema = patchOf(settingsSchema).meta({ id: "SettingsPatch" }) as z.ZodType<
  SettingsPatch,
  SettingsPatch
>;

export const tournamentSchema = publicSchema
  .extend({ templateId: z.string().nullable(), settings: settingsViewSchema })
  .meta({ id: "Tournament" });

const summarySchema = z
  .object({
    id: z.string(),
    name: z.string(),
    stage: stageSchema,
    phase: z.enum(PHASES),
    currency: currencySchema,
    createdAt: instantSchema,
    startedAt: instantSchema.nullable(),
    finishedAt: instantSchema.nullable(),
    entries: z.int(),
    prizePool: amountSchema,
  })
  .meta({ id: "TournamentSummary" });

const scheduleSchema = z.object({
  gameType: z.string(),
  levels: z.array(levelSchema),
  denominations: z.array(z.object({ value: z.int(), colorHex: z.string(), label: z.string() })),
});

const floorSchema = z.object({
  revision: z.int().describe("Rises with every change: the cue to fetch paged lists again."),
  stage: stageSchema,
  isReopened: z.boolean(),
  interruption: interruptionSchema.nullable(),
  balance: balanceSchema,
  ...staffFloorShape,
  colorUpDue: z.int().nullable().describe("The chip that leaves play in this level or break."),
  money: moneySummarySchema,
});

const glanceSchema = publicSchema
  .pick({
    id: true,
    name: true,
    phase: true,
    isOnBreak: true,
    clock: true,
    entries: true,
    remaining: true,
    handForHand: true,
  })
  .extend({ need: z.enum(FLOOR_NEEDS).nullable().describe("What it is waiting for the floor to do.") });

const resultSchema = z.object({
  playerId: z.string(),
  entryId: z.string(),
  name: z.string(),
  place: z.int().nullable(),
  prize: amountSchema,
  knockouts: z.number(),
  bountyWon: amountSchema,
  points: z.number(),
});

export type PublicTournament = Wire<typeof publicSchema>;
export type TournamentView = Wire<typeof tournamentSchema>;
export type TournamentSummary = Wire<typeof summarySchema>;
export type SettingsView = Wire<typeof settingsSchema>;
export type ScheduleView = Wire<typeof scheduleSchema>;
export type LevelView = Wire<typeof levelSchema>;
export type Glance = Wire<typeof glanceSchema>;
export type FloorView = Wire<typeof floorSchema>;
export type ResultView = Wire<typeof resultSchema>;

export const tournamentRoutes = {
  "GET /tournaments": {
    role: "viewer",
    summary: "List tournaments, newest first",
    query: pageQuery.extend({ q: z.string().max(80).optional().describe("Part of a name.") }),
    reply: pageOf(summarySchema),
  },
  "POST /tournaments": {
    role: "floor",
    summary: "Make a tournament from a copy of a template",
    body: z.object({
      name: nameSchema,
      templateId: idSchema,
      tables: z
        .array(tablePlanSchema)
        .max(MAX_TABLES)
        .optional()
        .describe("With none, tables open as players arrive."),
      blueprintId: idSchema
        .optional()
        .describe("In place of `tables`. Free tables step in for any of its tables that are in use or gone."),
      furnishesRoom: z
        .boolean()
        .optional()
        .describe("At a venue with no room tables yet, `tables` become the room's."),
      settings: settingsPatchSchema.optional(),
    }),
    reply: tournamentSchema,
    status: 201,
  },
  "POST /tournaments/{id}/repeat": {
    role: "floor",
    summary: "Make another like it: its settings as they ended, and its tables where they are free",
    body: z.object({ name: nameSchema.optional(), startsAt: settingsSchema.shape.startsAt }),
    reply: tournamentSchema,
    status: 201,
  },
  "GET /tournaments/{id}": {
    role: "viewer",
    summary: "One tournament as it stands now",
    reply: tournamentSchema,
  },
  "PATCH /tournaments/{id}": {
    role: "floor",
    summary: "Rename a tournament or change its own settings; the clock keeps its place",
    body: z.object({ name: nameSchema.optional(), settings: settingsPatchSchema.optional() }),
    reply: tournamentSchema,
  },
  "POST /tournaments/{id}/start": {
    role: "floor",
    summary: "Draw the buttons and start the clock",
    body: noFields,
    reply: tournamentSchema,
  },
  "POST /tournaments/{id}/cancel": {
    role: "admin",
    summary: "Call the tournament off and give every sale back",
    body: noFields,
    reply: tournamentSchema,
  },
  "POST /tournaments/{id}/registration/close": {
    role: "floor",
    summary: "End entries, re-entries and rebuys",
    body: noFields,
    reply: tournamentSchema,
  },
  "POST /tournaments/{id}/registration/reopen": {
    role: "floor",
    summary: "Take entries again",
    body: noFields,
    reply: tournamentSchema,
  },
  "GET /tournaments/{id}/results": {
    role: "viewer",
    summary: "A row per player, placed by their last entry",
    query: pageQuery,
    reply: pageOf(resultSchema),
  },
} satisfies RouteSpecs;

export const tournamentTopics = {
  tournaments: {
    role: "public",
    summary: "The tournaments not yet over, and those that ended in the last twelve hours",
    view: z.object({
      items: z.array(
        summarySchema.pick({ id: true, name: true, finishedAt: true }).extend({
          stage: stageSchema.exclude(["imported"]),
          startsAt: instantSchema.nullable().describe("While it is in registration."),
        }),
      ),
    }),
  },
  "room/tournaments": {
    role: "viewer",
    summary: "Each unfinished tournament at a glance: the newest fifty, those in play first",
    view: z.object({ items: z.array(glanceSchema) }),
  },
  "room/tables": {
    role: "viewer",
    summary: "The venue's physical tables, and which tournament holds each",
    view: z.object({ items: z.array(roomTableSchema) }),
  },
  "tournaments/{id}": { role: "public", summary: "Clock, counts and prizes", view: publicSchema },
  "tournaments/{id}/schedule": {
    role: "public",
    summary: "The levels that the clock runs through",
    view: scheduleSchema,
  },
  "tournaments/{id}/settings": {
    role: "viewer",
    summary: "The tournament's own settings",
    view: settingsViewSchema,
  },
  "tournaments/{id}/floor": {
    role: "viewer",
    summary: "What staff need: balancing, money and interruptions",
    view: floorSchema,
  },
} satisfies TopicSpecs;
