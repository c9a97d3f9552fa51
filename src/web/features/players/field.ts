import type { EntryView } from "#contract/entries.ts";
import type { TabView } from "#contract/sales.ts";
import type { ResultView } from "#contract/tournaments.ts";
import { groupBy, sumOf } from "#domain/lists.ts";
import { ordinal } from "#domain/words.ts";
import { whereText } from "#web/features/seating/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api, type Resource } from "#web/platform/index.ts";

/** A player in tonight's field: how they stand, and the entry that places them. */
export interface FieldRow extends ResultView {
  entry: EntryView;
  /** Their place, or where they are while they have none. */
  standing: string;
  /** These three count all of the player's entries. */
  rebuys: number;
  addOns: number;
  tab: number;
  /** Absent while they have neither won nor owed anything. */
  account: TabView | undefined;
}

function standingOf(tournament: OpenTournament, place: number | null, entry: EntryView): string {
  if (place === null) return whereText(tournament, entry);
  if (place > 1) return ordinal(place);
  return tournament.view.format.satellite?.seats ? "Won a seat" : "Winner";
}

function fieldRows(tournament: OpenTournament, results: ResultView[], tabs: TabView[]): FieldRow[] {
  const byPlayer = groupBy(tournament.entries.data ?? [], (entry) => entry.playerId);
  const accounts = new Map(tabs.map((account) => [account.playerId, account]));
  return results.flatMap((result) => {
    const own = byPlayer.get(result.playerId) ?? [];
    const entry = own.find(({ id }) => id === result.entryId);
    if (!entry) return [];
    const [rebuys, addOns] = [sumOf(own, (each) => each.rebuys), sumOf(own, (each) => each.addOns)];
    const account = accounts.get(result.playerId);
    const standing = standingOf(tournament, result.place, entry);
    return [{ ...result, entry, standing, rebuys, addOns, account, tab: account?.tab ?? 0 }];
  });
}

/** Keeps the field current. Call while a component is set up. */
export function followField(tournament: OpenTournament): {
  results: Resource<ResultView[]>;
  rows: () => FieldRow[];
  onrenamed: () => void;
} {
  const { id } = tournament;
  const results = tournament.resume("results", () => api.all("GET /tournaments/{id}/results", { id }));
  const tabs = tournament.resume("tabs", () => api.all("GET /tournaments/{id}/tabs", { id }));
  return {
    results,
    rows: () => fieldRows(tournament, results.data ?? [], tabs.data ?? []),
    onrenamed() {
      results.reload();
      tournament.entries.reload();
    },
  };
}
