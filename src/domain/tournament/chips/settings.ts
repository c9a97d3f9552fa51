import * as z from "zod";
import { chipsSchema, NO_CHIPS } from "../../money/money.ts";

export const bonusShape = {
  earlySignupBonusChips: chipsSchema.default(NO_CHIPS),
  earlySignupCutoff: z
    .strictObject({
      firstPlayers: z.int().min(1).max(20_000).nullable().default(null),
      minutesBeforeStart: z.int().min(0).max(100_000).nullable().default(null).describe("Before `startsAt`."),
    })
    .prefault({})
    .describe("Whichever comes first ends the early bonus, as the start always does."),
  punctualityBonusChips: chipsSchema
    .default(NO_CHIPS)
    .describe("For everyone who is bought in when the clock starts."),
};
