import type { MatchView } from "#contract/formats.ts";
import { fold, listed } from "#domain/words.ts";

export type Contender = NonNullable<MatchView["players"][number]>;

export const keyOf = ({ round, number }: MatchView): string => `${round}.${number}`;

export const isBye = ({ players }: MatchView): boolean => players.length === 1;

export function contenders({ players }: MatchView, state?: Contender["state"]): Contender[] {
  return players.filter((player) => player !== null).filter((player) => !state || player.state === state);
}

export function isInPlay(match: MatchView): boolean {
  return match.isDrawn && contenders(match, "in").length > 1;
}

export interface Found {
  player: Contender;
  /** The furthest that they have come. */
  match: MatchView;
}

/** `matches` come round by round. */
export function findPlayers(matches: readonly MatchView[], text: string): Found[] {
  const words = fold(text).split(" ").filter(Boolean);
  if (words.length === 0) return [];
  const furthest = new Map(
    matches.flatMap((match) => contenders(match).map((player) => [player.entryId, { player, match }])),
  );
  return [...furthest.values()]
    .filter(({ player }) => words.every((word) => fold(player.name).includes(word)))
    .sort((a, b) => a.player.name.localeCompare(b.player.name));
}

/** `round` is the name of the match's round. */
export function whereabouts({ player, match }: Found, round: string): string {
  if (player.state === "out") return `Out in ${round}`;
  if (isBye(match)) return `A bye in ${round}`;
  if (player.state === "won") return `Won ${round}`;
  const others = contenders(match, "in").filter(({ entryId }) => entryId !== player.entryId);
  const against = others.length === 1 ? `, against ${listed(others.map(({ name }) => name))}` : "";
  return match.isDrawn && player.seat !== null
    ? `${match.tableName ?? ""}, seat ${player.seat}${against}`
    : `Through to ${round}${against}`;
}
