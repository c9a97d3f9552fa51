import * as z from "zod";
import { money, moneySchema, WHOLE_BASIS_POINTS } from "../../money/money.ts";

export const bountySchema = z.strictObject({
  kind: z.enum(["none", "fixed", "progressive", "mystery"]).default("none"),
  cashBasisPoints: z
    .int()
    .min(0)
    .max(WHOLE_BASIS_POINTS)
    .default(5000)
    .describe("Progressive: the part paid at once; the rest goes on the head."),
  roundingUnit: moneySchema
    .refine((unit) => unit > 0, "Must be above zero.")
    .default(money(1))
    .describe("Progressive: cash is rounded down to this, and the odd cents go on the head."),
  envelopesFrom: z
    .enum(["inTheMoney", "entriesClose", "level", "playersLeft", "byHand"])
    .default("inTheMoney")
    .describe("Mystery: when knockouts begin to earn envelopes. Never before entries have closed."),
  envelopesFromCount: z
    .int()
    .min(1)
    .max(20_000)
    .default(9)
    .describe("Mystery: that level, or that many players."),
  topEnvelope: moneySchema.nullable().default(null),
});
