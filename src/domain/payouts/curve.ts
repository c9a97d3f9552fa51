import { sumOf } from "../lists.ts";

/** A run of places that pay the same. */
export interface Bucket {
  from: number;
  size: number;
}

const FINAL_TABLE = 9;
/** A bucket spans about this share of the places above it. */
const BUCKET_GROWTH = 0.2;

/** Final-table places pay their own prizes; after that, no bucket is smaller than the one before. */
export function bucketsFor(places: number): Bucket[] {
  const buckets: Bucket[] = [];
  for (let from = 1; from <= places;) {
    const planned = from <= FINAL_TABLE ? 1 : Math.round(from * BUCKET_GROWTH);
    const left = places - from + 1;
    const size = from > FINAL_TABLE && left < 2 * planned ? left : planned;
    buckets.push({ from, size });
    from += size;
  }
  return buckets;
}

export interface Shape {
  pool: number;
  smallest: number;
  firstToSecond: number;
  first?: number | undefined;
}

// The constants below are fitted to six published ladders, of 9 to 1,517 places.

/** First place's part of what is left once everyone has the smallest prize. */
const firstShare = (places: number): number => 0.8 * places ** -0.245;

/** Bigger fields spread their money further down. */
const steepnessFor = (places: number): number => Math.max(0.7, 2.1 - 0.17 * Math.log(places));

function usualFirst(places: number, { pool, smallest, firstToSecond }: Shape): number {
  // The ratio can hold only between these: all in between paid like second place, or like the last.
  const least = (pool - smallest) / (1 + (places - 2) / firstToSecond);
  const most = (pool - smallest * (places - 2)) / (1 + 1 / firstToSecond);
  const usual = smallest + (pool - smallest * places) * firstShare(places);
  return Math.min(Math.max(least, Math.min(usual, most)), pool - smallest * (places - 1));
}

/**
 * Unrounded prizes by bucket. First place stands apart, because no one power law gives both its lead over second
 * and the fall after that. The rest follow `smallest + c / (place + shift) ^ steepness`, pinned so that the last
 * bucket pays the smallest prize, with the shift that gives second place its due.
 */
export function fitCurve(buckets: readonly Bucket[], shape: Shape): number[] {
  const { pool, smallest, firstToSecond } = shape;
  const places = sumOf(buckets, (bucket) => bucket.size);
  const first = shape.first ?? usualFirst(places, shape);
  const rest = buckets.slice(1);
  const spare = pool - first - smallest * (places - 1);
  const steepness = steepnessFor(places);

  function prizes(logSpread: number): number[] {
    const placesBelowSecond = rest.map(({ from, size }) => Math.sqrt(from * (from + size - 1)) - 2);
    const heights = placesBelowSecond.map((below) => (1 + below / Math.exp(logSpread)) ** -steepness);
    const above = heights.map((height) => height - (heights.at(-1) ?? 0));
    const weight = sumOf(rest.entries(), ([index, { size }]) => size * (above[index] ?? 0));
    return above.map((height) => smallest + (weight > 0 ? (spare * height) / weight : 0));
  }

  let [low, high] = [-8, 12];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if ((prizes(middle)[0] ?? 0) * firstToSecond > first) low = middle;
    else high = middle;
  }
  return [first, ...prizes(low)];
}
