import { POINT } from "#domain/points/units.ts";
import type { Dependencies } from "./dependencies.ts";
import { isSpared } from "./erasures.ts";
import { endedLinks } from "./tables.ts";
import { hasEnded } from "./ties.ts";

export function offerRecords(scope: Dependencies): void {
  const { db, link, books } = scope;

  link.offer("unlink", {
    touchedBy: ({ type, payload }) => (type === "feltProfileUnlinked" ? [String(payload().linkId)] : []),
    allIds: () =>
      db
        .select()
        .from(endedLinks)
        .all()
        .map(({ linkId }) => linkId),
    read: (id) => (hasEnded(scope, id) ? {} : null),
  });

  link.offer("spared", {
    touchedBy: ({ type, id }) => (type === "sparedFromErasure" ? [id] : []),
    allIds: () =>
      db.$client
        .prepare<[], string>(
          "SELECT substr(stream, 8) FROM journal WHERE stream GLOB 'player:*' AND type = 'sparedFromErasure'",
        )
        .pluck()
        .all(),
    read: (id) => (isSpared(scope, id) ? {} : null),
  });

  const seasonIdsOf = (leagueId: string): string[] => books.store.seasonsOf(leagueId).map(({ id }) => id);
  link.offer("standings", {
    touchedBy({ kind, id, type }) {
      if (kind === "season") return [id];
      if (kind === "league") return seasonIdsOf(id);
      return kind === "player" && (type === "merged" || type === "unmerged") ? "all" : [];
    },
    allIds: () => books.store.leagues().flatMap(({ id }) => seasonIdsOf(id)),
    read(id) {
      const season = books.store.findSeason(id);
      if (!season) return null;
      const { name: leagueName, isPublic } = books.store.league(season.leagueId);
      const rows = books.reckoner.of(id).rows.map(({ playerId, rank, total, played }) => ({
        playerId,
        rank,
        points: total / POINT,
        played: played.length,
      }));
      return { leagueName, isPublic, seasonName: season.name, startsOn: season.startsOn, rows };
    },
  });
}
