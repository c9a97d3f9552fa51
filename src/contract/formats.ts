import * as z from "zod";
import { chipsSchema } from "#domain/money/money.ts";
import { BAG_FLAGS } from "#domain/tournament/formats/flights/bags.ts";
import { settingsSchema } from "#domain/tournament/settings.ts";
import { actionSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { reasonSchema } from "./terms.ts";

const matchShape = {
  round: z.int(),
  number: z
    .int()
    .describe("From 1, down the bracket. In a heads-up, 1 and 2 feed match 1 of the next round."),
  tableName: z.string().nullable().describe("Null for a bye, and until the round is drawn."),
  isDrawn: z.boolean(),
};

const standingShape = {
  seat: z.int().nullable().describe("While they sit in this match."),
  state: z.enum(["in", "won", "out"]),
};

const playersOf = <Player extends z.ZodType>(player: Player): z.ZodArray<z.ZodNullable<Player>> =>
  z.array(player.nullable()).describe("One alone has a bye. Null is the winner of a match that is not over.");

const matchSchema = z
  .object({
    ...matchShape,
    players: playersOf(z.object({ entryId: z.string(), name: z.string(), ...standingShape })),
  })
  .meta({ id: "Match" });

const publicMatchSchema = z
  .object({
    ...matchShape,
    players: playersOf(
      z.object({ name: z.string().nullable().describe("Null if hidden."), ...standingShape }),
    ),
  })
  .meta({ id: "PublicMatch" });

const matchesQuery = pageQuery.extend({
  round: z.coerce.number().int().min(1).max(100).optional().describe("Only this round."),
  fromRound: z.coerce.number().int().min(1).max(100).optional().describe("This round and those after it."),
});

const bagSchema = z
  .object({
    entryId: z.string(),
    playerId: z.string(),
    name: z.string(),
    tableName: z.string().nullable().describe("Null once the day is closed."),
    seat: z.int().nullable(),
    stack: z.int().nullable().describe("Null until it is counted."),
    flag: z
      .enum(BAG_FLAGS)
      .nullable()
      .describe("Over five times the average, under a fifth of it, or not a sum that the chips can make."),
    otherBags: z.array(z.object({ day: z.string(), stack: z.int() })).describe("Theirs from other flights."),
  })
  .meta({ id: "Bag" });

const tallySchema = z.object({
  players: z.int(),
  counted: z.int(),
  total: z.int().describe("Of the bags counted."),
  chipsInPlay: z.int().describe("What they should come to."),
  flagged: z.int(),
});

export type MatchView = Wire<typeof matchSchema>;
export type PublicMatch = Wire<typeof publicMatchSchema>;
export type BagView = Wire<typeof bagSchema>;
export type TallyView = Wire<typeof tallySchema>;
export type MatchesQuery = z.output<typeof matchesQuery>;

const step = { role: "floor", body: noFields, reply: actionSchema } as const;

export const formatRoutes = {
  "POST /tournaments/{id}/rounds": {
    ...step,
    summary:
      "Draw the next round of a heads-up or shootout; the first draw closes entries, and starting makes it",
    status: 201,
  },
  "GET /tournaments/{id}/matches": {
    role: "viewer",
    summary: "The bracket, or a shootout's tables, round by round",
    query: matchesQuery,
    reply: pageOf(matchSchema),
  },
  "GET /tournaments/{id}/public/matches": {
    role: "public",
    summary: "The bracket, or a shootout's tables, as the room sees them",
    query: matchesQuery,
    reply: pageOf(publicMatchSchema).extend({ total: z.int().describe("Items on all pages.") }),
  },
  "POST /tournaments/{id}/days/stop": {
    ...step,
    summary: "Stop the clock and entries, to bag the chips",
    body: z.object({ drawsLastHands: z.boolean().optional().describe("Draws for 3 to 7 last hands.") }),
  },
  "GET /tournaments/{id}/days/{day}/bags": {
    role: "viewer",
    summary: "A day's bags against its chips in play, by table and seat or else by name; `day` is such as 1A",
    query: pageQuery,
    reply: pageOf(bagSchema).extend({ tally: tallySchema }),
  },
  "PUT /tournaments/{id}/days/{day}/bags/{entryId}": {
    role: "floor",
    summary: "Count a bag, or correct one",
    body: z.object({
      stack: chipsSchema.nullable().describe("Null takes the count back."),
      before: chipsSchema.nullable().optional().describe("Refused if the bag holds another count by now."),
      reason: reasonSchema.optional().describe("Needed once the day is closed."),
    }),
    reply: bagSchema.extend({ tally: tallySchema }),
  },
  "POST /tournaments/{id}/days/close": {
    ...step,
    summary: "Close the day once every bag is counted, and free its tables",
    body: z.object({
      acceptsGap: z.boolean().optional().describe("Although the bags miss the chips in play."),
      reason: reasonSchema.optional(),
    }),
  },
  "POST /tournaments/{id}/days/open-flight": {
    ...step,
    summary: "Open the next flight for entries",
    body: z.object({ startsAt: settingsSchema.shape.startsAt }),
  },
  "POST /tournaments/{id}/days/draw": { ...step, summary: "Draw the seats for Day 2, or a later day" },
} satisfies RouteSpecs;
