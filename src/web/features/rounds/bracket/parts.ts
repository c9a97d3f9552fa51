import type { MatchView } from "#contract/formats.ts";
import { range } from "#domain/lists.ts";

/** Some neighbouring matches of one round, and where their winners go. */
export interface Part {
  fromRound: number;
  /** One past the final is the winner's place. */
  toRound: number;
  /** Of the first round shown, from 1. */
  firstMatch: number;
  matchCount: number;
}

/** A sheet of paper takes this many rounds, and so 16 matches in its first. */
const ROUNDS_ON_PAPER = 5;

/** As many columns as fit, from `wanted` on, or from earlier where the bracket would run out. */
export function partOnScreen(roundCount: number, wanted: number, columns: number): Part {
  const fromRound = Math.max(1, Math.min(wanted, roundCount + 2 - columns));
  const toRound = Math.min(roundCount + 1, fromRound + columns - 1);
  return { fromRound, toRound, firstMatch: 1, matchCount: 2 ** (roundCount - fromRound) };
}

/** Each sheet ends in the match with which a later one begins. */
export function partsOnPaper(roundCount: number, fromRound = 1): Part[] {
  const toRound = Math.min(roundCount, fromRound + ROUNDS_ON_PAPER - 1);
  const matchCount = 2 ** (toRound - fromRound);
  const parts = range(0, 2 ** (roundCount - toRound) - 1).map((index) => ({
    ...{ fromRound, toRound, matchCount },
    firstMatch: index * matchCount + 1,
  }));
  return toRound === roundCount ? parts : [...parts, ...partsOnPaper(roundCount, toRound)];
}

/** The rows beside which a match stands, a row being a match of the part's first round. Null outside the part. */
export function rowsOf({ round, number }: MatchView, part: Part): { first: number; span: number } | null {
  const span = 2 ** (round - part.fromRound);
  const first = (number - 1) * span + 2 - part.firstMatch;
  const isInside = round >= part.fromRound && round <= part.toRound && first >= 1 && first <= part.matchCount;
  return isInside ? { first, span } : null;
}
