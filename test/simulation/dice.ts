import { pick, seededRandom, shuffle } from "#domain/random.ts";

export function diceFrom(seed) {
  const random = seededRandom(seed);
  return {
    random,
    between: (least, most) => least + random(most - least + 1),
    chance: (percent) => random(100) < percent,
    pick: (items) => pick(items, random),
    some: (items, count) => shuffle(items, random).slice(0, count),
    /** One of `[weight, item]` pairs. Weights may be fractions. */
    weighted(pairs) {
      let left = (random(1e9) / 1e9) * pairs.reduce((sum, [weight]) => sum + weight, 0);
      return pairs.find(([weight]) => (left -= weight) < 0)?.[1];
    },
  };
}
