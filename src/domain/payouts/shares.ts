import { money, roundDown, shareOf, total, type Money } from "../money/money.ts";

export interface Rounding {
  roundingUnit: number;
  /** `first`: first place takes it all. `spread`: one unit each from the top, and any odd cents to first. */
  remainder: "first" | "spread";
}

/** Prizes by share, rounded down to the unit. They sum to the pool, and none is above the one before. */
export function ladderByShares(
  pool: Money,
  shares: readonly number[],
  { roundingUnit, remainder }: Rounding,
): Money[] {
  const all = shares.reduce((sum, share) => sum + BigInt(share), 0n);
  const prizes = shares.map((share) => roundDown(shareOf(pool, share, all), roundingUnit));
  const left = pool - total(prizes);
  const spreadUnits = remainder === "spread" ? Math.floor(left / roundingUnit) : 0;
  return prizes.map((prize, index) =>
    money(
      prize +
        (index < spreadUnits ? roundingUnit : 0) +
        (index === 0 ? left - spreadUnits * roundingUnit : 0),
    ),
  );
}
