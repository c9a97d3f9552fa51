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

type Counted = Pick<EntryView, "count">;

const timeOf = ({ count }: Counted): number => (count ? Date.parse(count.at) : -Infinity);

/** Of the latest round of counting: older counts are left out. */
export function latestRound<Player extends Counted>(players: readonly Player[]): Set<Player> {
  const latestMs = players.reduce((latest, player) => Math.max(latest, timeOf(player)), 0);
  return new Set(players.filter((player) => latestMs - timeOf(player) <= ONE_COUNT_MS));
}

/** Someone counted in this round has since lost their chips to a player who has not been counted again. */
function isOvertaken(round: Set<Counted>, entries: readonly Pick<EntryView, "count" | "status">[]): boolean {
  const firstMs = [...round].reduce((first, player) => Math.min(first, timeOf(player)), Infinity);
  return entries.some((entry) => entry.status === "busted" && timeOf(entry) >= firstMs);
}

/** `entries` are everyone, those who are out included. */
export function tallyOf(
  players: readonly Counted[],
  chipsInPlay: number,
  entries: readonly Pick<EntryView, "count" | "status">[] = [],
): Tally {
  const round = latestRound(players);
  const chips = sumOf(round, ({ count }) => count?.stack ?? 0);
  const missing = players.length - round.size;
  const isTelling =
    chips > chipsInPlay || (missing === 0 && (chips === chipsInPlay || !isOvertaken(round, entries)));
  return { chips, counted: round.size, missing, difference: isTelling ? chips - chipsInPlay : null };
}
