import type { LevelView } from "#contract/tournaments.ts";
import type { Messages } from "./messages/index.ts";
import { joined } from "./messages/joined.ts";

export interface Stakes {
  /** What `main` is: blinds, limits or a completion. */
  label: string;
  main: string;
  /** The other forced bets. */
  detail: string;
}

/** A level's bets in words, with `write` for the amounts. */
export function stakesOf(level: LevelView, write: (chips: number) => string, messages: Messages): Stakes {
  const { limits, stud } = level;
  const named = (name: string, chips: number): string => (chips > 0 ? `${name} ${write(chips)}` : "");
  const pair = (small: number, big: number): string =>
    small > 0 ? `${write(small)} / ${write(big)}` : write(big);
  const blinds = pair(level.smallBlind, level.bigBlind);
  const antes = joined(named(messages.ante, stud?.ante || level.ante), named(messages.bbAnte, level.bbAnte));
  const forced = stud ? joined(antes, named(messages.bringIn, stud.bringIn)) : antes;

  if (limits) {
    const detail = stud
      ? joined(forced, stud.completion !== limits.smallBet && named(messages.completion, stud.completion))
      : joined(`${messages.blinds} ${blinds}`, forced);
    return { label: messages.limits, main: pair(limits.smallBet, limits.bigBet), detail };
  }
  if (stud) return { label: messages.completion, main: write(stud.completion), detail: forced };
  return { label: messages.blinds, main: blinds, detail: forced };
}
