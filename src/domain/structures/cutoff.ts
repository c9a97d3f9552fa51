import * as z from "zod";
import { MAX_LEVELS } from "./levels.ts";

/** Open until the end of a level or a time in play, whichever comes first. With neither, until closed by hand. */
export const cutoffShape = {
  untilLevel: z.int().min(0).max(MAX_LEVELS).nullable().default(null).describe("0 closes at the start."),
  untilMinutes: z.int().min(0).max(100_000).nullable().default(null),
  throughBreak: z.boolean().default(true).describe("Stays open through a break that follows that level."),
};

export type Cutoff = z.output<z.ZodObject<typeof cutoffShape>>;
