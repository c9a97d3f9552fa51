import * as z from "zod";
import { levelSchema } from "#domain/structures/levels.ts";
import { amountSchema, instantSchema, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";
import { offerShape } from "./lobby.ts";
import { publicSchema } from "./tournaments.ts";

// Anyone on the Wi-Fi can read these. They hold no id of a player, which could tie a hidden name to a shown one.

const nameSchema = z.string().nullable().describe("As the player chose to be named. Null if hidden.");
const countSchema = z
  .object({ stack: z.int(), at: instantSchema })
  .nullable()
  .describe("The latest chip count.");

const seatSchema = z
  .object({ name: nameSchema, tableName: z.string(), seat: z.int(), count: countSchema })
  .meta({ id: "PublicSeat" });

const rankingSchema = z
  .object({
    place: z.int().nullable().describe("Null while they play. Provisional while entries are open."),
    name: nameSchema,
    prize: amountSchema,
    knockouts: z.number(),
    count: countSchema,
  })
  .meta({ id: "PublicRanking" });

const moveSchema = z
  .object({
    name: nameSchema,
    fromTableName: z.string(),
    fromSeat: z.int(),
    toTableName: z.string(),
    toSeat: z.int(),
  })
  .meta({ id: "PublicMove" });

const playersSchema = z.object({
  revision: z.string().describe("Changes when the paged lists do: the cue to fetch them again."),
  moves: z.array(moveSchema).describe("The latest twelve that are not yet done."),
  moveCount: z.int(),
  finalTable: z
    .object({ name: z.string(), seats: z.int(), button: z.int().nullable(), players: z.array(seatSchema) })
    .nullable()
    .describe("Set while everyone left sits at one table."),
});

const lobbyItemSchema = publicSchema
  .pick({
    id: true,
    name: true,
    phase: true,
    isOnBreak: true,
    clock: true,
    startsAt: true,
    currency: true,
    buyIn: true,
    registration: true,
    entries: true,
    remaining: true,
    alternates: true,
    prizePool: true,
    guarantee: true,
  })
  .extend({
    ...offerShape,
    eventId: z.string().describe("The id that it had as a planned date, or else its own."),
    planId: z.string().nullable(),
    nextDay: z
      .string()
      .nullable()
      .describe("Its label, such as 1B, from the close of one day until the next."),
    level: levelSchema.describe("In play, or the one that play begins with or returns to."),
  })
  .meta({ id: "LobbyItem" });

const standingsSchema = z.object({
  id: z.string(),
  name: z.string().describe("Of the league and its season."),
  seasonId: z.string(),
  minNights: z.int().describe("Those who have played fewer rank after the rest."),
  rows: z.array(
    z.object({
      rank: z.int(),
      name: nameSchema,
      points: z.number(),
      played: z.int(),
      movement: z.int().nullable().describe("Places gained since the night before. Null for a newcomer."),
    }),
  ),
});

export const publicWorkingSchema = z.object({
  name: nameSchema,
  points: z.number(),
  bestOf: z.int().nullable().describe("How many nights count, if not all."),
  formula: z.string().nullable().describe("For the total, if it is no sum."),
  adjustments: z.number().describe("Those that belong to no night."),
  nights: z.array(
    z.object({
      name: z.string(),
      date: z.string(),
      place: z.int(),
      players: z.int(),
      points: z.number(),
      isCounted: z.boolean(),
    }),
  ),
});

const counted = { total: z.int().describe("Items on all pages.") };

export type PublicSeat = Wire<typeof seatSchema>;
export type PublicRanking = Wire<typeof rankingSchema>;
export type PublicMove = Wire<typeof moveSchema>;
export type PublicPlayers = Wire<typeof playersSchema>;
export type LobbyItem = Wire<typeof lobbyItemSchema>;
export type PublicWorking = Wire<typeof publicWorkingSchema>;
export type PublicStandings = Wire<typeof standingsSchema>;

export const spectatorRoutes = {
  "GET /tournaments/{id}/public/seats": {
    role: "public",
    summary: "Who sits where",
    query: pageQuery.extend({
      order: z.enum(["name", "table"]).default("name").describe("By name, hidden players are left out."),
      q: z.string().max(80).optional().describe("Part of a public name, whatever its case and accents."),
    }),
    reply: pageOf(seatSchema).extend(counted),
  },
  "GET /tournaments/{id}/public/rankings": {
    role: "public",
    summary: "Those still in, the largest counted stack first, and then those who are out, by place",
    query: pageQuery.extend({ only: z.enum(["in", "out"]).optional() }),
    reply: pageOf(rankingSchema).extend(counted),
  },
  "GET /tournaments/{id}/public/moves": {
    role: "public",
    summary: "The moves that are not yet done, the latest action first and then by name",
    query: pageQuery,
    reply: pageOf(moveSchema).extend(counted),
  },
  "GET /seasons/{id}/public/standings/{line}": {
    role: "public",
    summary: "The nights behind one row of the topic `standings`, counted from 1",
    reply: publicWorkingSchema,
  },
  "GET /play/manifest": {
    role: "public",
    summary: "The web app manifest of the players' page, in the venue's name",
    reply: z.object({
      id: z.string(),
      name: z.string(),
      start_url: z.string(),
      scope: z.string(),
      display: z.string(),
      background_color: z.string(),
      theme_color: z.string(),
      icons: z.array(z.object({ src: z.string(), sizes: z.string(), type: z.string(), purpose: z.string() })),
    }),
  },
  "GET /play/address": {
    role: "public",
    summary: "Where a phone in the room finds the players' page, and that as a QR code",
    reply: z.object({
      url: z.string(),
      qr: z.object({
        size: z.int(),
        path: z.string().describe("SVG path data to fill, with no quiet zone."),
      }),
    }),
  },
} satisfies RouteSpecs;

export const spectatorTopics = {
  "tournaments/{id}/players": {
    role: "public",
    summary: "Moves and the final table, by public names",
    view: playersSchema,
  },
  lobby: {
    role: "public",
    summary: "Up to fifty unfinished tournaments: those in play, then the rest by their start",
    view: z.object({ items: z.array(lobbyItemSchema) }),
  },
  standings: {
    role: "public",
    summary: "The top hundred of each league that is shown in public",
    view: z.object({ items: z.array(standingsSchema) }),
  },
} satisfies TopicSpecs;
