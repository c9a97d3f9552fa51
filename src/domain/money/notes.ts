import type { Currency } from "./currency.ts";

const ONE_TWO_FIVE = [100, 50, 20, 10, 5, 2, 1];

/** The notes and coins of a till, in whole units, largest first. Those that are seldom seen are left out. */
const IN_A_TILL: Record<string, readonly number[] | undefined> = {
  AUD: ONE_TWO_FIVE,
  CAD: ONE_TWO_FIVE,
  CHF: [200, ...ONE_TWO_FIVE],
  CZK: [2000, 1000, 500, 200, ...ONE_TWO_FIVE],
  DKK: [500, 200, ...ONE_TWO_FIVE],
  EUR: ONE_TWO_FIVE,
  GBP: [50, 20, 10, 5, 2, 1],
  JPY: [10_000, 5000, 1000, 500, 100, 50, 10, 5, 1],
  NOK: [500, 200, 100, 50, 20, 10, 5, 1],
  NZD: ONE_TWO_FIVE,
  PLN: [200, ...ONE_TWO_FIVE],
  SEK: [500, 200, ...ONE_TWO_FIVE],
  USD: [100, 50, 20, 10, 5, 1],
};

export interface Notes {
  piles: { value: number; count: number }[];
  /** What is less than a whole unit. */
  change: number;
}

/** What it takes to hand over each of these amounts exactly. Undefined for a currency whose notes are not listed. */
export function notesFor(amounts: readonly number[], { code, exponent }: Currency): Notes | undefined {
  const piles = IN_A_TILL[code]?.map((units) => ({ value: units * 10 ** exponent, count: 0 }));
  if (!piles) return undefined;
  let change = 0;
  for (let left of amounts) {
    for (const pile of piles) {
      pile.count += Math.floor(left / pile.value);
      left %= pile.value;
    }
    change += left;
  }
  return { piles: piles.filter(({ count }) => count > 0), change };
}
