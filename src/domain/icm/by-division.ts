import type { Instant } from "./instant.ts";

const NEGLIGIBLE = 1e-20;

export interface Finished {
  /** The chance that exactly `k` have finished, for `k` from `fewest` to `most`. */
  chance: Float64Array;
  fewest: number;
  most: number;
}

export function howManyFinished({ done, waiting }: Instant): Finished {
  const chance = new Float64Array(done.length + 2);
  let [fewest, most] = [0, 0];
  chance[0] = 1;
  for (let player = 0; player < done.length; player++) {
    const p = done[player] as number;
    const q = waiting[player] as number;
    chance[++most] = 0;
    for (let k = most; k > fewest; k--) chance[k] = q * (chance[k] as number) + p * (chance[k - 1] as number);
    chance[fewest] = q * (chance[fewest] as number);
    while ((chance[fewest] as number) < NEGLIGIBLE) fewest++;
    while ((chance[most] as number) < NEGLIGIBLE) most--;
  }
  return { chance, fewest, most };
}

/**
 * What each player would expect to win by finishing at this instant. One product over everyone is shared, and each
 * player is divided out of it, in the direction in which errors shrink.
 */
export function prizesByDivision(instant: Instant, prizes: Float64Array): Float64Array {
  const { chance, fewest, most } = howManyFinished(instant);
  return instant.done.map((p, player) => {
    const q = instant.waiting[player] as number;
    let [others, expected] = [0, 0];
    if (p <= 0.5) {
      for (let k = fewest; k <= most && k < prizes.length; k++) {
        others = ((chance[k] as number) - p * others) / q;
        expected += (prizes[k] as number) * others;
      }
    } else {
      for (let k = most; k >= fewest && k > 0; k--) {
        others = ((chance[k] as number) - q * others) / p;
        if (k <= prizes.length) expected += (prizes[k - 1] as number) * others;
      }
    }
    return expected;
  });
}
