import { icmEquities } from "../icm/equity.ts";
import { sumOf } from "../lists.ts";
import type { Money } from "../money/money.ts";
import { refuseField } from "../refusal.ts";
import { chipChop } from "./chop.ts";
import { roundShares } from "./rounding.ts";

export interface QuoteRequest {
  stacks: readonly number[];
  /** Of the places still open, best first. */
  prizes: readonly number[];
  /** Held back for first place, second place and so on. */
  playFor?: readonly number[] | undefined;
  roundingUnit?: number | undefined;
}

export interface Quote {
  /** What is shared now. */
  shared: number;
  icm: Money[];
  /** To the cent, whatever the others are rounded to. */
  exactIcm: Money[];
  chipChop: Money[];
  /** Set when the plain chip chop pays someone more than first prize. */
  cappedChipChop: Money[] | null;
  even: Money[];
  /** So much is held back that a better place would pay less than a worse one. */
  isLadderUpsideDown: boolean;
}

export function icmAmounts(stacks: readonly number[], prizes: readonly number[], unit = 1): Money[] {
  return roundShares(
    icmEquities(stacks, prizes),
    stacks,
    sumOf(prizes.slice(0, stacks.length), (prize) => prize),
    unit,
  );
}

export function checkPlayFor({ stacks, prizes, playFor = [] }: QuoteRequest): void {
  playFor.forEach((held, index) => {
    if (index >= stacks.length || held > (prizes[index] ?? 0))
      refuseField(`playFor.${index}`, "Cannot be more than that place's prize.");
  });
}

/** Every usual way to share what is left, side by side. Each sums to the same amount. */
export function quoteDeal(request: QuoteRequest): Quote {
  checkPlayFor(request);
  const { stacks, playFor = [], roundingUnit = 1 } = request;
  const prizes = stacks.map((_, index) => (request.prizes[index] ?? 0) - (playFor[index] ?? 0));
  const inOrder = prizes.toSorted((a, b) => b - a);
  const shared = sumOf(prizes, (prize) => prize);
  const round = (exact: number[]): Money[] => roundShares(exact, stacks, shared, roundingUnit);
  const [top = 0] = inOrder;
  const equities = icmEquities(stacks, prizes);
  const plain = chipChop(stacks, inOrder);
  return {
    shared,
    icm: round(equities),
    exactIcm: roundShares(equities, stacks, shared, 1),
    chipChop: round(plain),
    cappedChipChop: plain.some((share) => share > top + 0.5) ? round(chipChop(stacks, inOrder, top)) : null,
    even: round(stacks.map(() => shared / stacks.length)),
    isLadderUpsideDown: prizes.some((prize, index) => prize !== inOrder[index]),
  };
}
