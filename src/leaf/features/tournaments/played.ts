import { eq, inArray } from "drizzle-orm";
import { hasPartIn } from "#domain/players/aliases.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { results, tournaments } from "./tables.ts";

export function playedBy(db: Database, unfinished: Tournament[], playerIds: string[]): Map<string, string> {
  const finished = db
    .select({ id: tournaments.id, name: tournaments.name })
    .from(results)
    .innerJoin(tournaments, eq(tournaments.id, results.tournamentId))
    .where(inArray(results.playerId, playerIds))
    .all();
  const running = unfinished.filter((tournament) => hasPartIn(tournament, playerIds));
  return new Map([...running, ...finished].map(({ id, name }) => [id, name]));
}
