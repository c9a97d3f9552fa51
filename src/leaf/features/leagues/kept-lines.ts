import { and, eq, sql } from "drizzle-orm";
import type { Line } from "#domain/leagues/lines.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { prepared } from "#leaf/platform/storage/prepared.ts";
import { seasonNights } from "./tables.ts";

/** About 10 MB. */
const MOST_KEPT = 50_000;

/** Reading its nights' lines is most of the work of a table, and a change touches one night at most. */
export interface KeptLines {
  /** Gives the way to read the lines of a season's nights, as they stand now. */
  inSeason: (seasonId: string) => (tournamentId: string) => Line[];
  /** Call it with every write to a night's row. */
  forget: (change: Change, seasonId: string, tournamentId: string) => void;
}

const foreignWrites = prepared((db) => db.$client.prepare<[], number>("PRAGMA data_version").pluck());
const storedLines = prepared((db) => {
  const { seasonId, tournamentId, lines } = seasonNights;
  return db
    .select({ lines })
    .from(seasonNights)
    .where(and(eq(seasonId, sql.placeholder("seasonId")), eq(tournamentId, sql.placeholder("tournamentId"))))
    .prepare();
});

export function keepLines(db: Database): KeptLines {
  const kept = new Map<string, Line[]>();
  let [readAt, count] = [undefined as number | undefined, 0];

  function drop(key: string): void {
    count -= kept.get(key)?.length ?? 0;
    kept.delete(key);
  }

  return {
    inSeason(seasonId) {
      // The command line may have imported anything.
      const version = foreignWrites(db).get();
      if (version !== readAt || count > MOST_KEPT) for (const key of kept.keys()) drop(key);
      readAt = version;
      return (tournamentId) => {
        const key = `${seasonId} ${tournamentId}`;
        const known = kept.get(key);
        if (known) return known;
        const lines = storedLines(db).get({ seasonId, tournamentId })?.lines ?? [];
        kept.set(key, lines);
        count += lines.length;
        return lines;
      };
    },
    forget(change, seasonId, tournamentId) {
      const key = `${seasonId} ${tournamentId}`;
      drop(key);
      change.onRollback(() => drop(key));
    },
  };
}
