import { range } from "../../lists.ts";
import { MAX_AMOUNT } from "../../money/money.ts";

export interface Rung {
  smallBlind: number;
  bigBlind: number;
  /** What each player would ante at these blinds; zero while no chip is small enough. */
  ante: number;
}

/** Where two stand together, the first that suits the chips is taken. */
const SMALL_BLINDS_A_DECADE = [[10], [15], [20], [25], [30], [40], [50], [60], [75, 80]];

function isUsualChip(value: number): boolean {
  return /^(1|2|25|5)0*$/.test(String(value));
}

/** Every pair of blinds that a director would write for these chips (smallest first), lowest first. */
export function ladderFor(chipValues: readonly number[]): Rung[] {
  const [smallest = 1] = chipValues;
  // No round number is a multiple of a chip such as 3 or 75, so there the round numbers count chips.
  const [scale, usualChips] = isUsualChip(smallest) ? [1, chipValues.filter(isUsualChip)] : [smallest, []];
  // An amount must not keep a small chip on the table when a larger one, up to `upTo`, could serve.
  const suits = (amount: number, upTo: number): boolean =>
    amount % smallest === 0 && amount % (usualChips.findLast((chip) => chip <= upTo) ?? smallest) === 0;

  const smallBlinds = range(0, 12)
    .flatMap((power) =>
      SMALL_BLINDS_A_DECADE.flatMap((choices) =>
        choices
          .map((choice) => (choice * 10 ** power) / 10)
          .filter(Number.isInteger)
          .map((count) => count * scale)
          .filter((amount) => suits(amount, amount / 6))
          .slice(0, 1),
      ),
    )
    .filter((amount) => amount * 2 <= MAX_AMOUNT);
  const antes = smallBlinds.filter((amount) => suits(amount, amount));

  return [
    { smallBlind: smallest, bigBlind: smallest, ante: 0 },
    ...smallBlinds.map((smallBlind) => ({
      smallBlind,
      bigBlind: smallBlind * 2,
      ante: antes.findLast((ante) => ante <= (smallBlind * 2) / 7.5) ?? 0,
    })),
  ];
}

/** Climbs from a rung to `topBigBlind` as near to `growth` a level as the ladder allows, never more than doubling. */
export function climb(ladder: readonly Rung[], first: Rung, growth: number, topBigBlind: number): Rung[] {
  const rungs = [first];
  let [index, last, aim] = [ladder.indexOf(first), first, first.bigBlind];
  while (last.bigBlind < topBigBlind) {
    // Early doublings are forced by the chips; the levels after them should not crawl to make up for it.
    aim = Math.max(aim, last.bigBlind / 1.15) * growth;
    let next = ladder[++index];
    if (!next) break;
    for (let higher = ladder[index + 1]; higher; higher = ladder[index + 1]) {
      if (higher.bigBlind > last.bigBlind * 2 || higher.bigBlind * next.bigBlind > aim ** 2) break;
      [next, index] = [higher, index + 1];
    }
    rungs.push(next);
    last = next;
  }
  return rungs;
}
