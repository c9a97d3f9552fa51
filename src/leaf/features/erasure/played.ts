import type Sqlite from "better-sqlite3";
import { about, holdsAnId, IDS } from "./sql.ts";

export interface Played {
  /** With those that were cancelled, and those where their buy-in was taken back. */
  tournamentIds: string[];
  entryIds: string[];
}

/** Without replaying any tournament: every entry has a receipt. */
export function playedBy(sqlite: Sqlite.Database, playerIds: string[]): Played {
  const tournamentIds = about(sqlite, playerIds).column(
    `SELECT tournament_id FROM receipts WHERE player_id IN ${IDS}
     UNION SELECT tournament_id FROM results WHERE player_id IN ${IDS}
     UNION SELECT tournament_id FROM imported_nights CROSS JOIN journal ON stream = 'tournament:' || tournament_id
       WHERE type = 'historyRecorded' AND ${holdsAnId("payload")}`,
  );
  const entryIds = about(sqlite, playerIds, { streams: JSON.stringify(tournamentIds.map(streamOf)) }).column(
    `SELECT payload ->> '$.sale.entryId' FROM journal
     WHERE stream IN (SELECT value FROM json_each(:streams)) AND type = 'entered' AND payload ->> '$.playerId' IN ${IDS}`,
  );
  return { tournamentIds, entryIds };
}

export const streamOf = (tournamentId: string): string => `tournament:${tournamentId}`;
