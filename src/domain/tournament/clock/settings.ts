import * as z from "zod";

export const shotClockSecondsSchema = z.int().min(5).max(600);

export const clockShape = {
  clock: z
    .strictObject({
      warningSeconds: z
        .array(z.int().min(1).max(3600))
        .max(5)
        .default([60])
        .describe("Time left in a level or break at which to warn."),
      shotClockSeconds: shotClockSecondsSchema.default(30).describe("How long a player gets to act."),
      startsByItself: z.boolean().default(false).describe("Start at `startsAt`, if enough players are in."),
    })
    .prefault({}),
};
