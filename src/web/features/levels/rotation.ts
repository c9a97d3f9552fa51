import type { DraftLevel } from "#domain/structures/paste/cells.ts";
import { sizeOf, stepOf, toStep } from "./suggest.ts";

const HORSE = ["Limit Hold'em", "Omaha Hi-Lo", "Razz", "Seven-Card Stud", "Stud Hi-Lo"];

export const ROTATIONS: Record<string, string[]> = {
  HORSE,
  "8-Game": ["2-7 Triple Draw", ...HORSE, "No-Limit Hold'em", "Pot-Limit Omaha"],
  "Hold'em and Omaha": ["No-Limit Hold'em", "Pot-Limit Omaha"],
};

export const GAMES = [...new Set(Object.values(ROTATIONS).flat())];

/** A game that is not known by its name keeps the stakes that it has. */
function withStakesFor(level: DraftLevel, game: string, step: number): DraftLevel {
  const size = sizeOf(level);
  const limits = level.limits ?? { smallBet: size, bigBet: size * 2 };
  if (/stud|razz/i.test(game)) {
    const [ante, bringIn] = [toStep(limits.smallBet / 5, step), toStep(limits.smallBet / 3, step)];
    return { ...level, limits, stud: level.stud ?? { ante, bringIn, completion: limits.smallBet } };
  }
  const flop = {
    ...level,
    stud: null,
    bigBlind: size,
    smallBlind: level.smallBlind || toStep(size / 2, step),
  };
  if (/(?:no|pot)[ -]?limit|\b[np]l/i.test(game)) return { ...flop, limits: null };
  return /limit|hi.?lo|triple draw|badugi/i.test(game) ? { ...flop, limits } : level;
}

export interface Rotation {
  games: string[];
  levelsPerGame: number;
  setsStakes: boolean;
}

export function rotate(
  levels: readonly DraftLevel[],
  { games, levelsPerGame, setsStakes }: Rotation,
  steps: readonly number[],
): DraftLevel[] {
  let played = 0;
  return levels.map((level, index) => {
    if (level.levelType === "break") return level;
    const gameType = games[Math.floor(played++ / levelsPerGame) % games.length] ?? "";
    const staked =
      setsStakes && sizeOf(level) > 0 ? withStakesFor(level, gameType, steps[index] || stepOf(level)) : level;
    return { ...staked, gameType };
  });
}
