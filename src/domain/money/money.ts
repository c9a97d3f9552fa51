import * as z from "zod";
import { refuse } from "../refusal.ts";

/** The most for one typed amount or stack. */
export const MAX_AMOUNT = 1_000_000_000_000;
/** The most for any total, which keeps every sum inside exact integers. */
export const MAX_TOTAL = 1_000_000_000_000_000;

export const moneySchema = z.int().min(0).max(MAX_AMOUNT).brand<"Money">();
export const chipsSchema = z.int().min(0).max(MAX_AMOUNT).brand<"Chips">();

/** Minor units of the tournament's currency. */
export type Money = z.output<typeof moneySchema>;
export type Chips = z.output<typeof chipsSchema>;

function whole(value: number): number {
  if (Math.abs(value) > MAX_TOTAL)
    refuse(
      "amount_too_large",
      "That would take a total past what Felt can count exactly. Check the amount for extra digits.",
    );
  if (!Number.isInteger(value)) throw new RangeError(`${value} is not a whole amount`);
  // Adding zero turns -0 into 0, which JSON would not keep apart.
  return value + 0;
}

export function money(minorUnits: number): Money {
  return whole(minorUnits) as Money;
}

export function chips(count: number): Chips {
  return whole(count) as Chips;
}

export const NO_MONEY = money(0);
export const NO_CHIPS = chips(0);
export const WHOLE_BASIS_POINTS = 10_000;

export function total(amounts: Iterable<Money>): Money {
  let sum = 0;
  for (const amount of amounts) sum = whole(sum + amount);
  return money(sum);
}

/** `amount * part / all`, rounded down. */
export function shareOf(amount: Money, part: number, all: number | bigint): Money {
  return money(Number((BigInt(amount) * BigInt(part)) / BigInt(all)));
}

export function roundDown(amount: Money, unit: number): Money {
  return money(amount - (amount % unit));
}

/** Splits an amount by weight with nothing lost: spare units go to the largest remainders, then the earliest. */
export function apportion(amount: Money, weights: readonly (number | bigint)[]): Money[] {
  const all = weights.reduce<bigint>((sum, weight) => sum + BigInt(weight), 0n);
  if (all === 0n && weights.length > 0)
    return apportion(
      amount,
      weights.map(() => 1),
    );
  const shares = weights.map((weight) => {
    const exact = BigInt(amount) * BigInt(weight);
    return { units: Number(exact / all), remainder: exact % all };
  });
  const spare = amount - shares.reduce((sum, share) => sum + share.units, 0);
  const byRemainder = shares.toSorted((a, b) => Number(b.remainder - a.remainder));
  for (const share of byRemainder.slice(0, spare)) share.units += 1;
  return shares.map((share) => money(share.units));
}
