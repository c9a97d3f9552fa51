import * as z from "zod";
import { sumOf } from "../lists.ts";
import { money, moneySchema, type Money } from "../money/money.ts";
import { bucketsFor, fitCurve, type Bucket } from "./curve.ts";

export const generatorShape = {
  paidPercent: z.number().min(0.01).max(100).describe("Of the field, rounded up to a whole place."),
  smallestPrize: moneySchema
    .nullable()
    .default(null)
    .describe("Fewer places are paid if the pool cannot cover it."),
  firstToSecond: z
    .number()
    .min(1)
    .max(5)
    .default(1.6)
    .describe("First prize divided by second, as near as the pool allows."),
};

export interface LadderRequest {
  pool: Money;
  places: number;
  roundingUnit: number;
  firstToSecond?: number | undefined;
  smallestPrize?: number | null | undefined;
  firstPrize?: number | null | undefined;
}

export function paidPlaces(fieldSize: number, paidPercent: number): number {
  return Math.ceil((fieldSize * Math.round(paidPercent * 100)) / 10_000);
}

/** The coarsest round step that is within a twentieth of an amount, and whole units. */
function roundStep(amount: number, unit: number): number {
  let step = unit;
  for (let decade = 1; decade * 20 <= amount; decade *= 10) {
    for (const round of [decade, decade * 5]) if (round * 20 <= amount && round % unit === 0) step = round;
  }
  return step;
}

function nearestRound(amount: number, unit: number): number {
  const step = roundStep(amount, unit);
  return Math.round(amount / step) * step;
}

/** About a quarter of the average prize in a big field, as real events pay, and more in a small one. */
function usualSmallest(pool: number, places: number, unit: number): number {
  return Math.min(
    nearestRound((pool / places) * (0.25 + 0.9 / places), unit),
    Math.floor(pool / places / unit) * unit,
  );
}

/** Rounds from the bottom up, each bucket making up for those below. The top one takes what is left. */
function roundUpwards(
  buckets: readonly Bucket[],
  curve: readonly number[],
  pool: number,
  smallest: number,
  unit: number,
  most: number,
): number[] {
  const prizes: number[] = [];
  let left = pool;
  for (let index = buckets.length - 1; index > 0; index--) {
    const open = buckets.slice(0, index + 1);
    const places = sumOf(open, (bucket) => bucket.size);
    const planned = sumOf(open.entries(), ([each, { size }]) => size * (curve[each] ?? 0));
    const { size } = buckets[index] as Bucket;
    const below = prizes.at(-1);
    const wanted =
      below === undefined ? smallest : nearestRound(((curve[index] ?? 0) * left) / planned, unit);
    // Never so much that the places above could not each get as much.
    const prize = Math.max(
      below ?? smallest,
      Math.min(wanted, Math.floor(Math.min(most, left / places) / unit) * unit),
    );
    for (let place = 0; place < size; place++) prizes.push(prize);
    left -= prize * size;
  }
  return [left, ...prizes.reverse()];
}

/**
 * A prize for each place, best first. They sum to the pool and never rise with a worse place, and all are whole
 * units but one: first place, or second when the first prize is given.
 */
export function generateLadder({
  pool,
  roundingUnit: unit,
  firstToSecond = 1.6,
  ...request
}: LadderRequest): Money[] {
  if (pool === 0 || request.places === 0) return [];
  const least = Math.max(unit, Math.ceil((request.smallestPrize ?? 0) / unit) * unit);
  const places = Math.min(request.places, Math.floor(pool / least));
  if (places <= 1) return [pool];

  const smallest = request.smallestPrize ? least : Math.max(least, usualSmallest(pool, places, unit));
  const first = request.firstPrize
    ? Math.min(Math.max(request.firstPrize, Math.ceil(pool / places)), pool - smallest * (places - 1))
    : undefined;
  const buckets = bucketsFor(places);
  const curve = fitCurve(buckets, { pool, smallest, firstToSecond, first });
  const prizes =
    first === undefined
      ? roundUpwards(buckets, curve, pool, smallest, unit, Infinity)
      : [first, ...roundUpwards(buckets.slice(1), curve.slice(1), pool - first, smallest, unit, first)].sort(
          (a, b) => b - a,
        );
  return prizes.map(money);
}
