import * as z from "zod";
import { sumOf } from "../lists.ts";
import { WHOLE_BASIS_POINTS } from "../money/money.ts";
import { fault } from "../validation.ts";

export const MAX_PAID_PLACES = 10_000;

const shareSchema = z.int().min(1, "A paid place needs a share above zero.").max(WHOLE_BASIS_POINTS);

function checkShares(shares: number[], context: z.RefinementCtx, field: string[]): void {
  const sum = sumOf(shares, (share) => share);
  if (sum !== WHOLE_BASIS_POINTS) fault(context, [], `The shares add up to ${sum / 100} %, not 100 %.`);
  shares.forEach((share, index) => {
    if (share > (shares[index - 1] ?? share))
      fault(context, [index, ...field], "Cannot be more than the place above.");
  });
}

/** Each place's share of the pool, first place first: 5000 is 50 %. */
export const basisPointsSchema = z
  .array(shareSchema)
  .min(1)
  .max(MAX_PAID_PLACES)
  .superRefine((shares, context) => {
    checkShares(shares, context, []);
  });

const tiersSchema = z
  .array(z.object({ position: z.int().min(1), percentageBasisPoints: shareSchema }))
  .min(1)
  .max(MAX_PAID_PLACES)
  .superRefine((tiers, context) => {
    tiers.forEach(({ position }, index) => {
      if (position !== index + 1)
        fault(context, [index, "position"], `Must be ${index + 1}: places run from 1 without a gap.`);
    });
    checkShares(
      tiers.map((tier) => tier.percentageBasisPoints),
      context,
      ["percentageBasisPoints"],
    );
  });

const bracketSchema = z.object({
  minEntries: z.int().min(0).max(1_000_000),
  maxEntries: z.int().min(1).max(1_000_000).nullable().default(null).describe("Null: no upper end."),
  tiers: tiersSchema,
});

export type Bracket = z.output<typeof bracketSchema>;

export const bracketsSchema = z
  .array(bracketSchema)
  .max(100)
  .superRefine((brackets, context) => {
    brackets.forEach(({ minEntries, maxEntries }, index) => {
      if (maxEntries !== null && maxEntries < minEntries) {
        fault(context, [index, "maxEntries"], "Cannot be less than where the bracket starts.");
      }
      const before = brackets[index - 1];
      if (!before) return;
      if (before.maxEntries === null)
        fault(context, [index - 1, "maxEntries"], "Only the last bracket can be open-ended.");
      else if (minEntries !== before.maxEntries + 1) {
        const trouble = minEntries > before.maxEntries ? "leaves a gap after" : "overlaps";
        fault(
          context,
          [index, "minEntries"],
          `This ${trouble} the bracket before: start it at ${before.maxEntries + 1}.`,
        );
      }
    });
  });

/** A field outside every bracket takes the nearest one. */
export function sharesFor(brackets: readonly Bracket[], fieldSize: number): number[] {
  const bracket = brackets.findLast(({ minEntries }) => minEntries <= fieldSize) ?? brackets[0];
  return bracket?.tiers.map((tier) => tier.percentageBasisPoints) ?? [];
}
