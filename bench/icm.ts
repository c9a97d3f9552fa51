import { icmAmounts } from "../src/domain/deals/quote.ts";
import { money } from "../src/domain/money/money.ts";
import { generateLadder } from "../src/domain/payouts/generate.ts";
import { seededRandom } from "../src/domain/random.ts";

const DRAWS = 100_000;
const TARGETS_MS = new Map([
  [100, 20],
  [1000, 250],
  [10_000, 3000],
]);

/** The baseline: each draw gives everyone a finishing time, and ranks only those who are paid. */
function monteCarlo(stacks: number[], prizes: number[]): number[] {
  const won = new Float64Array(stacks.length);
  const times = new Float64Array(stacks.length);
  for (let draw = 0; draw < DRAWS; draw++) {
    for (let player = 0; player < stacks.length; player++)
      times[player] = -Math.log(1 - Math.random()) / stacks[player];
    const sorted = times.slice().sort();
    const lastPaid = sorted[prizes.length - 1];
    for (let player = 0; player < stacks.length; player++) {
      if (times[player] <= lastPaid) won[player] += prizes[sorted.indexOf(times[player])];
    }
  }
  return Array.from(won, (sum) => sum / DRAWS);
}

function timed<Result>(work: () => Result): { ms: number; result: Result } {
  const start = performance.now();
  const result = work();
  return { ms: performance.now() - start, result };
}

console.log(
  "\nICM on a pool of 1,000,000.00 with 15 % paid; median of 5 runs, beside one Monte Carlo run of 100,000 draws",
);
console.table(
  [...TARGETS_MS].map(([players, targetMs]) => {
    const random = seededRandom(players);
    const stacks = Array.from({ length: players }, () => 1000 + random(300) * random(1000));
    const prizes = generateLadder({ pool: money(100_000_000), places: players * 0.15, roundingUnit: 100 });
    const exact = Array.from({ length: 5 }, () => timed(() => icmAmounts(stacks, prizes))).sort(
      (a, b) => a.ms - b.ms,
    )[2];
    // At 10,000 players the baseline would take minutes.
    const sampled = players <= 1000 ? timed(() => monteCarlo(stacks, prizes)) : undefined;
    return {
      players,
      "Felt, ms": Number(exact.ms.toFixed(1)),
      "target, ms": targetMs,
      ...(sampled && {
        "Monte Carlo, ms": Math.round(sampled.ms),
        "times faster": Math.round(sampled.ms / exact.ms),
        "its worst error":
          Math.round(
            Math.max(...sampled.result.map((amount, player) => Math.abs(amount - exact.result[player]))),
          ) / 100,
      }),
    };
  }),
);
