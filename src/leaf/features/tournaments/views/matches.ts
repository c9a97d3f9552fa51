import type { MatchesQuery, MatchView } from "#contract/formats.ts";
import { bracketOf, type BracketMatch } from "#domain/tournament/formats/rounds/bracket.ts";
import type { Entry, Tournament } from "#domain/tournament/state.ts";

type Standing = Pick<NonNullable<MatchView["players"][number]>, "seat" | "state">;

export function matchesIn(tournament: Tournament, { round, fromRound = 1 }: MatchesQuery): BracketMatch[] {
  return bracketOf(tournament).filter(
    (match) => match.round >= fromRound && match.round === (round ?? match.round),
  );
}

/** Made once for a page of matches. `who` says as much of a player as the reader may know. */
export function matchViewer<Who extends object>(
  { entries, tables, rounds, outcome }: Tournament,
  who: (entry: Entry) => Who,
): (match: BracketMatch) => Omit<MatchView, "players"> & { players: ((Who & Standing) | null)[] } {
  const entryById = new Map(entries.map((entry) => [entry.id, entry]));
  const tableNames = new Map(tables.map(({ id, name }) => [id, name]));
  return ({ round, number, tableId, entryIds, winnerId, isDrawn }) => ({
    ...{ round, number, isDrawn },
    tableName: tableNames.get(tableId ?? "") ?? null,
    players: entryIds.map((entryId) => {
      const entry = entryById.get(entryId ?? "");
      if (!entry) return null;
      const isOut = winnerId !== null || entry.status === "busted";
      const seat = round === rounds.length && !outcome ? (entry.seat?.number ?? null) : null;
      return { ...who(entry), seat, state: entry.id === winnerId ? "won" : isOut ? "out" : "in" };
    }),
  });
}
