import type { EntryView } from "#contract/entries.ts";
import type { TabView } from "#contract/sales.ts";
import type { ResultView } from "#contract/tournaments.ts";
import { groupBy, sumOf } from "#domain/lists.ts";
import { ordinal } from "#domain/words.ts";
import { seatText } from "#web/features/seating/index.ts";

/** A player in tonight's field: how they stand, and their latest entry. */
export interface FieldRow extends ResultView {
  entry: EntryView;
  /** These three count all of the player's entries. */
  rebuys: number;
  addOns: number;
  tab: number;
  /** Absent while they have neither won nor owed anything. */
  account: TabView | undefined;
}

export function fieldRows(results: ResultView[], entries: EntryView[], tabs: TabView[]): FieldRow[] {
  const byPlayer = groupBy(entries, (entry) => entry.playerId);
  const accounts = new Map(tabs.map((account) => [account.playerId, account]));
  return results.flatMap((result) => {
    const own = byPlayer.get(result.playerId) ?? [];
    const entry = own.find(({ id }) => id === result.entryId);
    if (!entry) return [];
    const [rebuys, addOns] = [sumOf(own, (each) => each.rebuys), sumOf(own, (each) => each.addOns)];
    const account = accounts.get(result.playerId);
    return [{ ...result, entry, rebuys, addOns, account, tab: account?.tab ?? 0 }];
  });
}

export function standingOf({ place, entry }: FieldRow): string {
  if (place !== null) return place === 1 ? "Winner" : ordinal(place);
  return entry.status === "alternate" ? "Alternate" : seatText(entry);
}
