import { sumOf } from "../lists.ts";
import { commonDivisor, findCounts, type Pile } from "./stack-search.ts";

/** The most chips of one value in a suggested stack. */
const MAX_PILE = 200;
/** With fewer of the smallest chip in play, the first hands stop for change. */
const FEWEST_OPENING_CHIPS = 4;
/** A stack stretched to suit the inventory still has to be counted out by hand. */
const MOST_STRETCHED_CHIPS = 60;

export interface StockedChip {
  value: number;
  /** How many the venue owns, if counted. */
  quantity?: number | null;
}

export interface Stakes {
  smallBlind: number;
  bigBlind: number;
  ante: number;
  bbAnte: number;
  stud?: { ante: number; bringIn: number } | null;
}

export interface Stack<Chip> {
  /** From the smallest chip up. */
  piles: { chip: Chip; count: number }[];
  /** How many such stacks the inventory holds, and the chip that runs out first. Null if none of them is counted. */
  cover: { players: number; scarcest: Chip } | null;
}

export type StackSuggestion<Chip> = Stack<Chip> | { fault: string };

/** The smallest chip worth handing out: the largest that pays every stake, or else one for 150 big blinds. */
function openingIndex(values: number[], chips: number, levels: readonly Stakes[]): number {
  const unit = commonDivisor(
    levels.flatMap(({ smallBlind, bigBlind, ante, bbAnte, stud }) => [
      smallBlind,
      bigBlind,
      ante,
      bbAnte,
      stud?.ante ?? 0,
      stud?.bringIn ?? 0,
    ]),
  );
  const suits = (value: number): boolean => (unit > 0 ? unit % value === 0 : value * 300 <= chips);
  return Math.max(0, values.findLastIndex(suits));
}

/** `rank` is 0 for the opening chip, and counts up and down from it. */
function awkwardness(count: number, rank: number, shareOfStack: number): number {
  if (rank < 0) return count === 0 ? 0 : 20 + count;
  const wanted = rank < 2 ? 8 : shareOfStack < 0.2 ? 4 : 0;
  const shortage = Math.max(0, wanted - count) * (rank === 0 ? 3 : 1.5);
  const isRound = count <= 6 || count % 4 === 0 || count % 5 === 0;
  const oddness = isRound ? 0 : count < 10 ? 0.6 : 2;
  const bulk = 0.2 * count + 0.4 * Math.max(0, count - 12);
  // A chip worth half the stack has to be changed before it can be bet.
  const unwieldiness = shareOfStack >= 0.5 ? 4 * count : 0;
  return shortage + oddness + bulk + unwieldiness;
}

function stackOf<Chip extends StockedChip>(set: Chip[], counts: number[]): Stack<Chip> {
  const piles = set
    .map((chip, index) => ({ chip, count: counts[index] ?? 0 }))
    .filter(({ count }) => count > 0);
  const covers = piles.flatMap(({ chip, count }) =>
    typeof chip.quantity === "number" ? [{ players: Math.floor(chip.quantity / count), scarcest: chip }] : [],
  );
  return { piles, cover: covers.sort((a, b) => a.players - b.players)[0] ?? null };
}

function whyNot(values: number[], chips: number): string {
  if (values.length === 0) return "Every chip in the set is worth more than the stack.";
  if (chips % commonDivisor(values) !== 0)
    return "These chips cannot add up to that stack. Round the stack, or add a smaller chip.";
  return `Found no way to make that stack with at most ${MAX_PILE} of each chip. Change the stack, or add a chip.`;
}

/**
 * An exact starting stack that is easy to play and to count out. Given `players`, it bends to the inventory so that
 * all of them get one, or failing that as many as can. Given `levels`, it holds the chip that their stakes need.
 */
export function suggestStack<Chip extends StockedChip>(
  denominations: readonly Chip[],
  chips: number,
  players?: number | null,
  levels: readonly Stakes[] = [],
): StackSuggestion<Chip> {
  if (chips <= 0) return { fault: "A stack needs some chips." };
  const usable = denominations.filter(({ value }) => value > 0);
  if (usable.length === 0) return { fault: "The set has no chips yet." };
  const set = usable.filter(({ value }) => value <= chips).sort((a, b) => a.value - b.value);
  const values = set.map(({ value }) => value);
  const opening = openingIndex(values, chips, levels);

  const pilesFor = (field: number, leastOpening: number): Pile[] =>
    set.map(({ value, quantity }, index) => ({
      value,
      least: index === opening ? leastOpening : 0,
      most: field > 0 ? Math.min(MAX_PILE, Math.floor((quantity ?? Infinity) / field)) : MAX_PILE,
      costOf: (count) => awkwardness(count, index - opening, value / chips),
    }));

  const ideal = findCounts(pilesFor(0, 0), chips);
  if (!ideal) return { fault: whyNot(values, chips) };
  const leastOpening = Math.min(FEWEST_OPENING_CHIPS, ideal[opening] ?? 0);
  const mostChips = Math.max(MOST_STRETCHED_CHIPS, sumOf(ideal, Number));

  // Tries the whole field first, then halves the gap between what is covered and what cannot be.
  let best = stackOf(set, ideal);
  let tooMany = (players ?? 0) + 1;
  for (let field = tooMany - 1; best.cover && best.cover.players < field;) {
    const counts = findCounts(pilesFor(field, leastOpening), chips);
    if (counts && sumOf(counts, Number) <= mostChips) best = stackOf(set, counts);
    else tooMany = field;
    field = Math.floor(((best.cover?.players ?? 0) + tooMany) / 2);
    if (field >= tooMany) break;
  }
  return best;
}
