import {
  blankLevel,
  STAKES,
  stakeOf,
  withStake,
  type DraftLevel,
  type Stake,
} from "#domain/structures/paste/cells.ts";

/** The amount by which levels are compared, whatever the game. */
export function sizeOf(level: DraftLevel): number {
  return level.bigBlind || (level.stud?.completion ?? 0);
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** For each row, the step in which the chips still in play can pay; 0 when the chips are not known. */
export function chipSteps(levels: readonly DraftLevel[], chips: readonly number[]): number[] {
  let gone = 0;
  return levels.map((level) => {
    const step = chips.filter((value) => value > gone).reduce(gcd, 0);
    gone = Math.max(gone, level.chipUpDenominationValue ?? 0);
    return step;
  });
}

export function unpayable(level: DraftLevel, step: number): Stake[] {
  return step > 0 && level.levelType === "round"
    ? STAKES.filter((field) => stakeOf(level, field) % step !== 0)
    : [];
}

export function toStep(amount: number, step: number): number {
  return Math.max(step, Math.round(amount / step) * step);
}

/** The finest chip that a level's own amounts call for. */
export function stepOf(level: DraftLevel): number {
  const shared = STAKES.map((field) => stakeOf(level, field)).reduce(gcd, 0);
  const usual = [100_000, 25_000, 5000, 1000, 500, 100, 25, 5];
  return (
    usual.find((chip) => shared % chip === 0 && chip * 4 <= sizeOf(level)) ??
    usual.find((chip) => chip <= 25 && shared % chip === 0) ??
    1
  );
}

const USUAL_BIG_BLINDS = Array.from({ length: 12 }, (_, power) =>
  [10, 12, 15, 16, 20, 30, 40, 50, 60, 80].map((figure) => (figure * 10 ** power) / 10),
).flat();

/** A level to stand at `index`: about 40 % above the one before, or midway to the one after. */
export function suggestLevel(
  levels: readonly DraftLevel[],
  index: number,
  chips: readonly number[],
): DraftLevel {
  const isRound = (level: DraftLevel): boolean => level.levelType === "round" && sizeOf(level) > 0;
  const before = levels.slice(0, index).findLast(isRound);
  const after = levels.slice(index).find(isRound);
  const model = before ?? after;
  const chipStep = chipSteps([...levels.slice(0, index), blankLevel("round", 1)], chips).at(-1);
  if (!model)
    return { ...blankLevel("round", 1200), smallBlind: chipStep || 25, bigBlind: (chipStep || 25) * 2 };

  const step = chipStep || stepOf(model);
  const [low, high] = [before ? sizeOf(before) : 0, after ? sizeOf(after) : Infinity];
  const aim = !before ? high / 1.5 : after ? Math.sqrt(low * high) : low * 1.38;
  const distance = (size: number): number => Math.abs(Math.log(size / aim));
  const fitting = USUAL_BIG_BLINDS.filter((size) => size > low && size < high && size % (2 * step) === 0);
  const size = fitting.toSorted((a, b) => distance(a) - distance(b))[0] ?? sizeOf(model);

  let level = { ...blankLevel("round", model.durationSeconds), gameType: model.gameType };
  for (const field of STAKES) {
    const amount = stakeOf(model, field);
    if (amount > 0) level = withStake(level, field, toStep((amount * size) / sizeOf(model), step));
  }
  return level.smallBlind > 0 && size !== sizeOf(model) ? { ...level, smallBlind: size / 2 } : level;
}
