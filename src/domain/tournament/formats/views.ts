import * as z from "zod";
import { FORMAT_KINDS, formatShape } from "./settings.ts";

export const FORMAT_STEPS = ["start", "drawRound", "stopDay", "bag", "openFlight", "drawDay"] as const;

const roundsSchema = z.object({
  current: z.int().describe("From 1. It is 0 until the first draw."),
  lastStepId: z.string().nullable().describe("The draw that an undo can take back."),
  tablesPlaying: z.int().describe("Those of this round that have no winner yet."),
  items: z
    .array(
      z.object({
        number: z.int(),
        players: z.int().describe("Byes included."),
        byes: z.int(),
        tables: z.int(),
        place: z.int().describe("Of everyone who goes out in it. In the final, of the runner-up."),
        prize: z.int().describe("For that place."),
      }),
    )
    .describe("Every round down to the final, for the field as it stands."),
});

const daysSchema = z.object({
  current: z.int().describe("Its index in `items`."),
  items: z.array(
    z.object({
      label: z.string().describe('What follows the word "Day": 1A, 1B, 2.'),
      isFlight: z.boolean(),
      state: z.enum(["toCome", "registration", "playing", "bagging", "closed"]),
      entries: z.int().describe("Of a flight; for a later day, the players who began it."),
      bags: z.int().describe("Counted so far."),
      stopLevel: z.int().nullable().describe("The last level played."),
      lastHands: z.int().nullable().describe("Drawn as play stopped."),
    }),
  ),
  lastStepId: z.string().nullable().describe("The stop, close, opening or draw that an undo can take back."),
  stopsAfterLevel: z.int().nullable(),
  stopsAtPlayers: z.int().nullable().describe("It grows with the flight's entries."),
  stackForward: formatShape.format.unwrap().shape.flights.unwrap().shape.stackForward.unwrap(),
  through: z.int().describe("Players who hold a bag for the next day."),
  chipsForward: z.int(),
  chipsForfeited: z.int().describe("In the bags that do not count."),
  resumesAt: z
    .object({ level: z.int(), remainingMs: z.number() })
    .nullable()
    .describe("Set while the next day waits to be drawn."),
});

export const formatSummarySchema = z.object({
  kind: z.enum(FORMAT_KINDS),
  nextStep: z.enum(FORMAT_STEPS).nullable().describe("What the format is waiting for the director to do."),
  isAwaitingStart: z.boolean().describe("A round or a day has been drawn, and its clock has yet to run."),
  sitAndGo: z.object({ seats: z.int(), seatsLeft: z.int() }).nullable(),
  rounds: roundsSchema.nullable().describe("Of a heads-up or a shootout."),
  satellite: z
    .object({ seats: z.int(), seatValue: z.int(), remainder: z.int(), target: z.string() })
    .nullable(),
  days: daysSchema.nullable().describe("Of a multi-flight."),
});

export type FormatSummary = z.output<typeof formatSummarySchema>;
export type RoundsSummary = z.output<typeof roundsSchema>;
export type DaysSummary = z.output<typeof daysSchema>;
