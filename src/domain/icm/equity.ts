import { sumOf } from "../lists.ts";
import { howManyFinished, prizesByDivision } from "./by-division.ts";
import { prizesByFourier } from "./by-fourier.ts";
import { gaussLegendre } from "./gauss-legendre.ts";
import { instantAt, type Instant } from "./instant.ts";

export const MAX_ICM_PLAYERS = 10_000;

const NODES = gaussLegendre(16);
const FOURIER_FROM_VARIANCE = 30;

/** Whether, beyond any doubt that a float can hold, every prize has gone. */
function isAllAwarded(instant: Instant, paid: number): boolean {
  if (instant.variance >= FOURIER_FROM_VARIANCE)
    return instant.mean - 9 * Math.sqrt(instant.variance) - 11 > paid;
  const { chance, fewest, most } = howManyFinished(instant);
  return sumOf(chance.subarray(fewest, Math.min(paid, most + 1)), (each) => each) < 1e-17;
}

/**
 * Malmuth-Harville is a race: give each player an exponential time with their stack as its rate, and the earliest
 * takes first place. A player's equity is then an integral over the time at which they finish.
 */
function race(stacks: readonly number[], prizes: Float64Array): Float64Array {
  const allChips = sumOf(stacks, (stack) => stack);
  const rates = Float64Array.from(stacks, (stack) => stack / allChips);
  const equity = new Float64Array(stacks.length);

  function add(time: number, weight: number): void {
    const instant = instantAt(rates, time);
    const expected = (instant.variance < FOURIER_FROM_VARIANCE ? prizesByDivision : prizesByFourier)(
      instant,
      prizes,
    );
    for (let player = 0; player < rates.length; player++) {
      const density = (rates[player] as number) * (instant.waiting[player] as number);
      equity[player] = (equity[player] as number) + weight * density * (expected[player] as number);
    }
  }

  for (const { at, weight } of NODES) add(2 * at, 2 * weight);
  // From there on in panels of log time, each narrow enough for the count of finishers to move only a few deviations.
  for (let from = 2; ;) {
    const instant = instantAt(rates, from);
    if (isAllAwarded(instant, prizes.length)) return equity;
    const width =
      instant.growth > 0 ? Math.min(1.25, (4 * Math.sqrt(instant.variance)) / instant.growth) : 1.25;
    for (const { at, weight } of NODES) {
      const time = from * Math.exp(at * width);
      add(time, weight * width * time);
    }
    from *= Math.exp(width);
  }
}

/** Each stack's share of the prizes by the Independent Chip Model, unrounded and with no sampling. */
export function icmEquities(stacks: readonly number[], prizes: readonly number[]): number[] {
  const alive = stacks.filter((stack) => stack > 0);
  // Players with no chips share the last places.
  const forBusted =
    sumOf(prizes.slice(alive.length, stacks.length), (prize) => prize) / (stacks.length - alive.length);
  const certain = prizes[alive.length - 1] ?? 0;
  const contested = prizes.slice(0, alive.length).map((prize) => prize - certain);
  const paid = contested.findLastIndex((prize) => prize !== 0) + 1;
  const won = paid === 0 ? [] : race(alive, Float64Array.from(contested.slice(0, paid)));
  const byStack = new Map(alive.map((stack, index) => [stack, certain + (won[index] ?? 0)]));
  return stacks.map((stack) => byStack.get(stack) ?? forBusted);
}
