/** One kind of chip: how many of it a stack may hold, and how awkward each count is. */
export interface Pile {
  value: number;
  least: number;
  most: number;
  costOf: (count: number) => number;
}

interface Attempt {
  counts: number[];
  left: number;
  cost: number;
}

/** Part-made stacks kept at each step, and counts tried for each. They bound the work for any chip set. */
const MAX_ATTEMPTS = 400;
const MAX_COUNTS = 40;

export function commonDivisor(values: readonly number[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  return values.reduce(divisor, 0);
}

/** The smallest counts of a pile that leave a multiple of `unit` for the larger chips, and the one that leaves nothing. */
function countsToTry({ value, least, most }: Pile, left: number, unit: number, room: number): number[] {
  const counts: number[] = [];
  const first = Math.max(least, Math.ceil((left - room) / value));
  const last = Math.min(most, Math.floor(left / value));
  for (let count = first; count <= last && counts.length < MAX_COUNTS; count++) {
    if (unit > 0 && (left - count * value) % unit === 0) counts.push(count);
  }
  return last >= least && last * value === left ? [...counts, last] : counts;
}

/** The least awkward counts found that make the amount exactly. The piles go from the smallest chip up. */
export function findCounts(piles: readonly Pile[], amount: number): number[] | undefined {
  let attempts: Attempt[] = [{ counts: [], left: amount, cost: 0 }];
  for (const [index, pile] of piles.entries()) {
    const larger = piles.slice(index + 1);
    const unit = commonDivisor(larger.map(({ value }) => value));
    const room = larger.reduce((sum, { value, most }) => sum + value * most, 0);
    const bestByLeft = new Map<number, Attempt>();
    for (const attempt of attempts) {
      for (const count of countsToTry(pile, attempt.left, unit, room)) {
        const left = attempt.left - count * pile.value;
        const cost = attempt.cost + pile.costOf(count);
        if (cost < (bestByLeft.get(left)?.cost ?? Infinity))
          bestByLeft.set(left, { counts: [...attempt.counts, count], left, cost });
      }
    }
    attempts = [...bestByLeft.values()].sort((a, b) => a.cost - b.cost).slice(0, MAX_ATTEMPTS);
  }
  return attempts.find(({ left }) => left === 0)?.counts;
}
