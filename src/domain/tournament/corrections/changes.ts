import { groupBy, sumOf } from "../../lists.ts";
import { isSameJson } from "../../same.ts";
import { results } from "../payouts/results.ts";
import type { Tournament } from "../state.ts";

/** How one player stands, as far as a correction can change it. */
export interface Position {
  isEntered: boolean;
  place: number | null;
  prize: number;
  bounty: number;
  bountyWon: number;
  tab: number;
}

export interface PlayerChange {
  playerId: string;
  before: Position;
  after: Position;
}

function positions(tournament: Tournament, nowMs: number): (playerId: string) => Position {
  const rows = new Map(results(tournament, nowMs).map((result) => [result.playerId, result]));
  const entries = groupBy(tournament.entries, (entry) => entry.playerId);
  return (playerId) => {
    const [row, own] = [rows.get(playerId), entries.get(playerId) ?? []];
    return {
      isEntered: row !== undefined,
      place: row?.place ?? null,
      prize: row?.prize ?? 0,
      bounty: sumOf(own, (entry) => entry.bounty),
      bountyWon: sumOf(own, (entry) => entry.bountyWon),
      tab: sumOf(own, (entry) => entry.tab),
    };
  };
}

/** Every player for whom something differs between two states: the preview of a correction. */
export function playerChanges(before: Tournament, after: Tournament, nowMs: number): PlayerChange[] {
  const [was, is] = [positions(before, nowMs), positions(after, nowMs)];
  return [...new Set(after.entries.map((entry) => entry.playerId))]
    .map((playerId) => ({ playerId, before: was(playerId), after: is(playerId) }))
    .filter((change) => !isSameJson(change.before, change.after))
    .sort((a, b) => (a.after.place ?? 0) - (b.after.place ?? 0));
}
