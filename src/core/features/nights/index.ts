import { recordOf } from "#domain/history/record-of.ts";
import type { NightRecord } from "#domain/history/record.ts";
import { replay, type History } from "#domain/tournament/evolve.ts";
import { isWithdrawn } from "#domain/tournament/history/events.ts";
import { resultRowsOf, timelineOf } from "#leaf/features/tournaments/index.ts";
import { upgrade } from "#leaf/platform/journal/upgrade.ts";
import type { Platform } from "../../platform/index.ts";
import { isDatabaseDown, type Tx } from "../../platform/storage/database.ts";

/** `record` is null for a night that is no longer finished, or no longer counts. It runs as the venue. */
type Listener = (tx: Tx, venueId: string, tournamentId: string, record: NightRecord | null) => Promise<void>;

/** Finished tournaments, in the tables `nights` and `night_results`. Core only ever reads a venue's events. */
export interface Nights {
  /** Replays a tournament from the events that count. Lock the venue first. */
  project: (tx: Tx, venueId: string, tournamentId: string) => Promise<void>;
  recordOf: (tx: Tx, venueId: string, tournamentId: string) => Promise<NightRecord | null>;
  onChanged: (listener: Listener) => void;
}

interface Row {
  stream: string;
  type: string;
  schemaVersion: number;
  commandId: string;
  atMs: number;
  payload: string;
  isParked: boolean;
}

const EVENTS = `
  SELECT stream, type, schema_version, command_id, at_ms, payload, is_parked
  FROM events JOIN epochs USING (venue_id, epoch)
  WHERE venue_id = $1 AND stream = $2 AND position <= coalesce(counts_until, position) ORDER BY position`;

async function store(tx: Tx, venueId: string, id: string, stored: Row[]): Promise<NightRecord | null> {
  const rows = stored.map((row) => ({
    ...row,
    payload: upgrade({ ...row, payload: JSON.parse(row.payload) as Record<string, unknown> }),
  }));
  const [first] = rows;
  if (!first) return null;
  const tournament = replay(rows.map(({ type, payload }) => ({ type, ...payload })) as unknown as History);
  const isImported = tournament.stage === "imported";
  if (isWithdrawn(tournament) || (tournament.stage !== "completed" && !isImported)) return null;
  const record = recordOf(tournament, timelineOf(rows, tournament));
  if (record.state !== "finished") return null;

  const results = resultRowsOf(tournament);
  await tx.run("INSERT INTO nights VALUES ($1, $2, $3, $4, $5, $6, $7, $8)", [
    ...[venueId, id, record.name, record.startedAt ?? record.finishedAt ?? new Date(first.atMs)],
    ...[JSON.stringify(record.currency), results.length, isImported, JSON.stringify(record)],
  ]);
  await tx.run(
    `INSERT INTO night_results SELECT $1, $2, * FROM json_to_recordset($3) AS given (
       "playerId" text, place int, prize bigint, knockouts float8, "bountyWon" bigint, entries int, rebuys int,
       "addOns" int, spent bigint, "sidePrizes" bigint, "isFinalTable" boolean)`,
    [venueId, id, JSON.stringify(results)],
  );
  return record;
}

export function createNights({ onError }: Platform): Nights {
  const listeners: Listener[] = [];

  return {
    onChanged: (listener) => void listeners.push(listener),
    async recordOf(tx, venueId, id) {
      const sql = "SELECT record FROM nights WHERE venue_id = $1 AND tournament_id = $2";
      const row = await tx.row<{ record: string }>(sql, [venueId, id]);
      return row ? (JSON.parse(row.record) as NightRecord) : null;
    },
    async project(tx, venueId, id) {
      const rows = await tx.rows<Row>(EVENTS, [venueId, `tournament:${id}`]);
      // Half a story could be wrong, so it stays as it was until Core can read the rest.
      if (rows.some(({ isParked }) => isParked)) return;
      const had = await tx.run("DELETE FROM nights WHERE venue_id = $1 AND tournament_id = $2", [
        venueId,
        id,
      ]);
      await tx.run("SAVEPOINT night");
      const record = await store(tx, venueId, id, rows).catch(async (error: unknown) => {
        if (isDatabaseDown(error)) throw error;
        // One night that makes no sense must not stop the venue's journal.
        await tx.run("ROLLBACK TO night");
        onError(new Error(`Tournament ${id} of venue ${venueId} cannot be replayed`, { cause: error }));
        return null;
      });
      await tx.run("RELEASE night");
      if (record || had > 0) for (const listener of listeners) await listener(tx, venueId, id, record);
    },
  };
}
