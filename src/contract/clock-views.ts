import * as z from "zod";
import { PAUSE_REASONS } from "#domain/tournament/clock/state.ts";
import { instantSchema } from "./common.ts";
import type { Wire } from "./declare.ts";

const clockSchema = z
  .object({
    state: z.enum(["idle", "running", "paused"]),
    level: z.int().describe("The number that players see: from 1, not counting breaks."),
    position: z.int().describe("Index in the schedule; one past its end while the last level repeats."),
    remainingMs: z.number(),
    extraBreakMs: z
      .number()
      .describe("Time left in an unscheduled break, during which `remainingMs` stands still."),
    elapsedMs: z.number(),
    serverTimeMs: z.number().describe("The server's steady time at which the other fields held."),
  })
  .meta({ id: "Clock" });

export const pauseReasonSchema = z.enum(PAUSE_REASONS);

/** The clock's part of the public view. */
export const publicClockShape = {
  clock: clockSchema,
  pauseReason: pauseReasonSchema.nullable(),
  shotClock: z
    .object({ seconds: z.int(), endsAtMs: z.number().describe("In the server's steady time.") })
    .nullable()
    .describe("It may have run out a while ago: compare `endsAtMs` with the server's time."),
  warningSeconds: z.array(z.int()),
  startsAt: instantSchema.nullable().describe("When play is due to begin."),
};

export const interruptionSchema = z.object({
  cause: z.enum(["restart", "sleep"]),
  wasRestored: z.boolean().optional().describe("The restart was on a backup, made at `stoppedAt`."),
  stoppedAt: instantSchema,
});

export type PublicClock = Wire<z.ZodObject<typeof publicClockShape>>;
