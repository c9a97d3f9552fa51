import type { EntryView } from "#contract/entries.ts";
import { sumOf } from "#domain/lists.ts";

/** Counts further apart than this were not taken in one go, so their sum proves nothing. */
const ONE_COUNT_MS = 30 * 60_000;

export interface Tally {
  chips: number;
  /** Players whose stacks are in `chips`. */
  counted: number;
  missing: number;
  /** Counted less in play. Null while it is too soon to say. */
  difference: number | null;
}

/** Of the latest round of counting: older counts are left out. */
export function latestRound<Player extends Pick<EntryView, "count">>(
  players: readonly Player[],
): Set<Player> {
  const timeOf = ({ count }: Player): number => (count ? Date.parse(count.at) : -Infinity);
  const latestMs = players.reduce((latest, player) => Math.max(latest, timeOf(player)), 0);
  return new Set(players.filter((player) => latestMs - timeOf(player) <= ONE_COUNT_MS));
}

export function tallyOf(players: readonly Pick<EntryView, "count">[], chipsInPlay: number): Tally {
  const round = latestRound(players);
  const chips = sumOf(round, ({ count }) => count?.stack ?? 0);
  const missing = players.length - round.size;
  const isTelling = missing === 0 || chips > chipsInPlay;
  return { chips, counted: round.size, missing, difference: isTelling ? chips - chipsInPlay : null };
}
