import { and, desc, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { PlayedView } from "#contract/profiles.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { resultTable as results, takeView, tournamentTable as tournaments } from "../tournaments/index.ts";

/** Newest first. Two players who shared a tournament cannot be merged, so each comes once. */
export function historyOf(db: Database, playerIds: string[]): PlayedView[] {
  const atMs = sql<number>`coalesce(${tournaments.startedAtMs}, ${tournaments.createdAtMs})`;
  const { tournamentId, fieldSize, isFinalTable, place, entries, rebuys, addOns, knockouts } = results;
  const { spent, prize, bountyWon, sidePrizes, points } = results;
  return db
    .select({
      atMs,
      played: {
        tournamentId,
        name: tournaments.name,
        currency: tournaments.currency,
        fieldSize,
        isFinalTable,
      },
      take: { place, entries, rebuys, addOns, knockouts, spent, prize, bountyWon, sidePrizes, points },
    })
    .from(results)
    .innerJoin(tournaments, eq(tournaments.id, tournamentId))
    .where(and(inArray(results.playerId, playerIds), isNotNull(tournaments.finishedAtMs)))
    .orderBy(desc(atMs), desc(tournaments.createdPosition))
    .all()
    .map((row) => ({ ...row.played, at: instant(row.atMs), ...takeView(row.take) }));
}
