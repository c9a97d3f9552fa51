import { sumOf } from "../lists.ts";
import { money, type Money } from "../money/money.ts";

/** Remainders closer than this part of a cent are ties, and not left to floating-point noise. */
const GRAIN = 1e-5;

/**
 * Rounds exact shares to a cash unit so that they still make up the whole. Spare units go to the largest remainders,
 * then the larger stack, then the earlier player. What is less than a unit goes to the chip leader.
 */
export function roundShares(
  exact: readonly number[],
  stacks: readonly number[],
  whole: number,
  unit: number,
): Money[] {
  const shares = exact.map((value, index) => {
    const units = Math.floor((value + GRAIN / 2) / unit);
    return { units, remainder: Math.round((value - units * unit) / GRAIN), stack: stacks[index] ?? 0 };
  });
  const inOrder = shares.toSorted((a, b) => b.remainder - a.remainder || b.stack - a.stack);
  const spare = Math.floor(whole / unit) - sumOf(shares, (share) => share.units);
  for (const share of inOrder.slice(0, Math.max(0, spare))) share.units += 1;
  const leader = shares.reduce(
    (best, share, index) => (share.stack > (shares[best]?.stack ?? 0) ? index : best),
    0,
  );
  const odd = whole - unit * sumOf(shares, (share) => share.units);
  return shares.map(({ units }, index) => money(units * unit + (index === leader ? odd : 0)));
}
