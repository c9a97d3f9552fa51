import * as z from "zod";

export const MIN_TARGET_MINUTES = 60;
export const MAX_TARGET_MINUTES = 720;
export const MAX_STARTING_CHIPS = 100_000_000;

export const wishSchema = z.object({
  playerCount: z.int().min(2).max(2000),
  startingChips: z.int().min(1).max(MAX_STARTING_CHIPS),
  targetDurationMinutes: z.int().min(MIN_TARGET_MINUTES).max(MAX_TARGET_MINUTES).describe("Breaks included."),
  anteStyle: z.enum(["none", "bigBlind", "everyone"]).default("bigBlind"),
  expectedRebuys: z
    .int()
    .min(0)
    .max(5000)
    .default(0)
    .describe("Rebuys and re-entries in all, a starting stack each."),
  extraChips: z.int().min(0).max(10_000_000_000).default(0).describe("Add-ons and bonuses in all."),
  levelMinutes: z.int().min(3).max(120).nullable().default(null).describe("With none, the wizard picks."),
  breakMinutes: z.int().min(1).max(60).default(10),
});

/** The night that a director asks the wizard for. */
export type Wish = z.output<typeof wishSchema>;

export function chipsInPlay({ playerCount, expectedRebuys, startingChips, extraChips }: Wish): number {
  return (playerCount + expectedRebuys) * startingChips + extraChips;
}
