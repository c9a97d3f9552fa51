import { chipsEndedBy, type Learning } from "../forecast/ending.ts";
import { lengthOf, timeLeft, type Length } from "../forecast/time-left.ts";
import { climb, type Rung } from "./ladder.ts";
import { chipsInPlay, type Wish } from "./request.ts";
import { layOut, levelsBetweenBreaks, type Draft } from "./schedule.ts";

export interface Candidate {
  rows: Draft[];
  levelMinutes: number;
  length: Length;
  /** The starting stack in big blinds. */
  depth: number;
  /** The big blind's average rise a level. */
  growth: number;
}

export const LEAST_DEPTH = 10;
const USUAL_MINUTES = [10, 12, 15, 20, 25, 30, 40, 45, 60, 90, 120];
const OTHER_MINUTES = [3, 4, 5, 6, 7, 8, 18, 35, 50, 75, 100];
/** The ladder's rungs are uneven, so growth is tried on either side of the sum's answer. */
const NUDGES = [0.85, 0.92, 0.96, 1, 1.04, 1.08, 1.17];

function openingRungs(ladder: readonly Rung[], startingChips: number): Rung[] {
  const playable = ladder.filter(({ bigBlind }) => startingChips / bigBlind >= LEAST_DEPTH);
  // Equal blinds are for stacks too short for anything else.
  return playable
    .slice(playable.length > 2 ? 1 : 0)
    .filter(({ bigBlind }) => startingChips / bigBlind <= 2000);
}

/** The growth that reaches the final big blind in the time asked for. */
function growthNeeded(wish: Wish, first: Rung, levelMinutes: number, finalBigBlind: number): number {
  const levels =
    wish.targetDurationMinutes / (levelMinutes + wish.breakMinutes / levelsBetweenBreaks(levelMinutes));
  return (finalBigBlind / first.bigBlind) ** (1 / Math.max(1, levels - 0.5));
}

/** How far a structure is from the one a director would pick. Each term is about 1 where they would notice. */
function awkwardness({ length, levelMinutes, depth, growth }: Candidate, targetMinutes: number): number {
  const terms = [
    (length.expectedMinutes - targetMinutes) / Math.max(4, targetMinutes * 0.025),
    Math.log(growth / 1.38) / 0.08,
    Math.log(depth / 150) / 0.55,
    Math.max(0, Math.log(15 / levelMinutes)) / 0.4,
    USUAL_MINUTES.includes(levelMinutes) ? 0 : 0.8,
  ];
  return Math.hypot(...terms);
}

/** The best structure whose expected finish takes in the target, if there is one. */
export function search(wish: Wish, ladder: readonly Rung[], learning: Learning): Candidate | undefined {
  const { playerCount, startingChips, targetDurationMinutes: target, anteStyle } = wish;
  const field = { chips: chipsInPlay(wish), players: playerCount, playersLeft: playerCount };
  const oneBigBlind = { bigBlind: 1, ante: 0, bbAnte: anteStyle === "none" ? 0 : 1 };
  let best: { candidate: Candidate; cost: number } | undefined;

  for (const levelMinutes of wish.levelMinutes ? [wish.levelMinutes] : [...USUAL_MINUTES, ...OTHER_MINUTES]) {
    const finalBigBlind =
      field.chips / Math.exp(learning.bias) / chipsEndedBy(oneBigBlind, levelMinutes * 60);
    // High enough to leave spare levels, however fast the climb.
    const top = Math.max(field.chips / 10, finalBigBlind * 16);
    for (const first of openingRungs(ladder, startingChips)) {
      const needed = growthNeeded(wish, first, levelMinutes, finalBigBlind);
      for (const growth of new Set(NUDGES.map((nudge) => Math.min(2, Math.max(1.2, needed * nudge))))) {
        const rungs = climb(ladder, first, growth, top);
        const rows = layOut(rungs, levelMinutes, wish);
        const length = lengthOf(timeLeft(rows, field, learning));
        if (target < length.earliestMinutes || target > length.latestMinutes) continue;
        const rise =
          ((rungs.at(-1) ?? first).bigBlind / first.bigBlind) ** (1 / Math.max(1, rungs.length - 1));
        const candidate = { rows, levelMinutes, length, depth: startingChips / first.bigBlind, growth: rise };
        const cost = awkwardness(candidate, target);
        if (!best || cost < best.cost) best = { candidate, cost };
      }
    }
  }
  return best?.candidate;
}
