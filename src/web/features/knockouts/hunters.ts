import type { HandView } from "#contract/bounties.ts";
import type { EntryView } from "#contract/entries.ts";
import { groupBy, sumOf } from "#domain/lists.ts";

/** One player, over all their entries. */
export interface Hunter {
  playerId: string;
  name: string;
  entryIds: string[];
  isIn: boolean;
  knockouts: number;
  head: number;
  won: number;
}

/** Most won first, then most knockouts. A shared knockout counts for each who shared it. */
export function huntersOf(entries: readonly EntryView[], hands: readonly HandView[]): Hunter[] {
  const credits = groupBy(
    hands.flatMap(({ busts }) => busts.flatMap(({ by }) => by)),
    ({ entryId }) => entryId,
  );
  return [...groupBy(entries, ({ playerId }) => playerId)]
    .map(([playerId, own]) => ({
      playerId,
      name: own[0]?.name ?? "",
      entryIds: own.map(({ id }) => id),
      isIn: own.some(({ status }) => status !== "busted" && status !== "merged"),
      knockouts: sumOf(own, ({ id }) => credits.get(id)?.length ?? 0),
      head: sumOf(own, ({ bounty }) => bounty),
      won: sumOf(own, ({ bountyWon }) => bountyWon),
    }))
    .sort((a, b) => b.won - a.won || b.knockouts - a.knockouts || Number(b.isIn) - Number(a.isIn));
}
