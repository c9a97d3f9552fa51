import * as z from "zod";
import { MAX_LEVEL_SECONDS, MAX_LEVELS } from "#domain/structures/levels.ts";
import { shotClockSecondsSchema } from "#domain/tournament/clock/settings.ts";
import { pauseReasonSchema } from "./clock-views.ts";
import { noFields } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { tournamentSchema } from "./tournaments.ts";

const positionSchema = z.int().min(0).max(MAX_LEVELS);

const fromSchema = z.object({
  fromPosition: positionSchema
    .optional()
    .describe("The `clock.position` that you last saw. If the clock has left it, the move is refused."),
});

const movedSchema = tournamentSchema
  .extend({
    actionId: z.string().describe("What the clock's undo names."),
    summary: z.string().describe("What was done, in words."),
  })
  .meta({ id: "MovedClock" });

export type MovedClock = Wire<typeof movedSchema>;

export const clockRoutes = {
  "POST /tournaments/{id}/clock/pause": {
    role: "floor",
    summary: "Pause the clock",
    body: z.object({ reason: pauseReasonSchema.nullish() }),
    reply: tournamentSchema,
  },
  "PUT /tournaments/{id}/clock/pause-reason": {
    role: "floor",
    summary: "Tell the room why the clock is paused",
    body: z.object({ reason: pauseReasonSchema.nullable() }),
    reply: tournamentSchema,
  },
  "POST /tournaments/{id}/clock/resume": {
    role: "floor",
    summary: "Resume the clock",
    body: z.object({
      applyLostTime: z
        .boolean()
        .optional()
        .describe("After a power cut: count the time that passed as played."),
    }),
    reply: tournamentSchema,
  },
  "POST /tournaments/{id}/clock/next": {
    role: "floor",
    summary: "Go to the start of the next level or break",
    body: fromSchema,
    reply: movedSchema,
  },
  "POST /tournaments/{id}/clock/previous": {
    role: "floor",
    summary: "Go to the start of the previous level or break",
    body: fromSchema,
    reply: movedSchema,
  },
  "POST /tournaments/{id}/clock/jump": {
    role: "floor",
    summary: "Go to the start of any level or break",
    body: fromSchema.extend({
      level: z.int().optional().describe("The number that players see."),
      position: positionSchema.optional().describe("In place of `level`: an index in the schedule."),
    }),
    reply: movedSchema,
  },
  "POST /tournaments/{id}/clock/add-time": {
    role: "floor",
    summary: "Add time, or take it off",
    body: fromSchema.extend({
      seconds: z
        .int()
        .min(-MAX_LEVEL_SECONDS)
        .max(MAX_LEVEL_SECONDS)
        .refine((seconds) => seconds !== 0, "Cannot be zero.")
        .describe("Below zero takes time off, carrying on past the level's end."),
    }),
    reply: movedSchema,
  },
  "POST /tournaments/{id}/clock/set-time": {
    role: "floor",
    summary: "Set the time left in the level or break",
    body: fromSchema.extend({
      seconds: z
        .int()
        .min(1, "Leave at least one second.")
        .max(MAX_LEVEL_SECONDS, "The timer holds at most 24 hours."),
    }),
    reply: movedSchema,
  },
  "POST /tournaments/{id}/clock/break": {
    role: "floor",
    summary: "Start an unscheduled break, during which the level's time stands still",
    body: fromSchema.extend({
      minutes: z
        .int()
        .min(1, "A break takes at least a minute.")
        .max(MAX_LEVEL_SECONDS / 60, "A break takes at most 24 hours."),
    }),
    reply: movedSchema,
  },
  "POST /tournaments/{id}/clock/break/end": {
    role: "floor",
    summary: "End the break under way, scheduled or not",
    body: fromSchema,
    reply: movedSchema,
  },
  "POST /tournaments/{id}/clock/undo": {
    role: "floor",
    summary: "Put the clock where it would be without its latest move",
    body: z.object({ actionId: z.string().min(1).max(100) }),
    reply: movedSchema,
  },
  "POST /tournaments/{id}/shot-clock/start": {
    role: "floor",
    summary: "Start the shot clock, or start it afresh",
    body: z.object({
      seconds: shotClockSecondsSchema.optional().describe("Defaults to `settings.clock.shotClockSeconds`."),
    }),
    reply: tournamentSchema,
  },
  "POST /tournaments/{id}/shot-clock/stop": {
    role: "floor",
    summary: "Take the shot clock off the screens",
    body: noFields,
    reply: tournamentSchema,
  },
} satisfies RouteSpecs;
