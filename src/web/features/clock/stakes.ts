import type { LevelView } from "#contract/tournaments.ts";
import { formatNumber } from "#web/platform/index.ts";

const pair = (small: number, big: number): string =>
  small > 0 ? `${formatNumber(small)} / ${formatNumber(big)}` : formatNumber(big);

const named = (name: string, chips = 0): string => (chips > 0 ? `${name} ${formatNumber(chips)}` : "");

export const joined = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

/** The figures that a level is known by: its limits, else its completion, else its blinds. */
export function stakesOf({ smallBlind, bigBlind, limits, stud }: LevelView): string {
  if (limits) return pair(limits.smallBet, limits.bigBet);
  return stud ? formatNumber(stud.completion) : pair(smallBlind, bigBlind);
}

/** Those figures, named where they would be mistaken for blinds. */
export function namedStakesOf(level: LevelView): string {
  return `${level.limits ? "Limits " : level.stud ? "Completion " : ""}${stakesOf(level)}`;
}

/** The forced bets that `stakesOf` leaves out. */
export function forcedBetsOf({ smallBlind, bigBlind, ante, bbAnte, limits, stud }: LevelView): string {
  return joined(
    limits && !stud && `Blinds ${pair(smallBlind, bigBlind)}`,
    named("BB ante", bbAnte),
    named("Ante", stud?.ante || ante),
    named("Bring-in", stud?.bringIn),
    limits && stud?.completion !== limits.smallBet && named("Completion", stud?.completion),
  );
}

export function colorUpOf({ chipUpDenominationValue: chip }: LevelView): string {
  return chip ? `Colour up the ${formatNumber(chip)} chips` : "";
}
