import * as z from "zod";
import { toolRoutes } from "#contract/tools.ts";
import { icmAmounts } from "#domain/deals/quote.ts";
import { MAX_AMOUNT } from "#domain/money/money.ts";
import { calculatePayouts } from "#domain/payouts/calculator.ts";
import { UNTAUGHT } from "#domain/structures/forecast/ending.ts";
import { wishSchema } from "#domain/structures/wizard/request.ts";
import { designStructure as design } from "#domain/structures/wizard/wizard.ts";
import { validate } from "#domain/validation.ts";
import { refusing } from "./refusal.ts";
import type { Design, IcmRequest, Payout, PayoutsRequest, StructureRequest } from "./shapes.ts";
import { byName } from "./templates.ts";

const structureSchema = wishSchema
  .extend({
    chips: z
      .union([z.string(), z.array(z.int().min(1).max(MAX_AMOUNT)).min(1).max(20)], {
        error: "Must be a chip set's name, or 1 to 20 values of chips.",
      })
      .default("Standard"),
  })
  .strict();

/** Each stack's share of the prizes (best first) by the Independent Chip Model. It is exact, and sums to them. */
export function calculateIcm(request: IcmRequest): number[] {
  return refusing(() => {
    const { stacks, prizes, roundingUnit } = validate(toolRoutes["POST /tools/icm"].body.strict(), request);
    return icmAmounts(stacks, prizes, roundingUnit);
  });
}

/** Round prizes for any field, which sum to the pool. */
export function generatePayouts(request: PayoutsRequest): Payout[] {
  return refusing(() => calculatePayouts(validate(toolRoutes["POST /tools/payouts"].body.strict(), request)));
}

/** The wizard: levels and breaks that end a field on time. */
export function designStructure(request: StructureRequest): Design {
  return refusing(() => {
    const { chips, ...wish } = validate(structureSchema, request);
    const values =
      typeof chips === "string"
        ? byName("chipSet", chips, "chips").denominations.map(({ value }) => value)
        : chips;
    return design(wish, [...new Set(values)], UNTAUGHT);
  });
}
