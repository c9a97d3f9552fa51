import type { Tx } from "../../platform/storage/database.ts";
import { MAX_NIGHT_EVENTS, type Night, type StoredEvent } from "./replay.ts";

export const TOURNAMENT = "tournament:";

export const eventsOf = (tx: Tx, venueId: string, id: string): Promise<StoredEvent[]> =>
  tx.rows(
    `SELECT stream, type, schema_version, command_id, at_ms, payload, is_parked FROM events
     WHERE venue_id = $1 AND stream = $2 AND NOT is_superseded ORDER BY position LIMIT ${MAX_NIGHT_EVENTS + 1}`,
    [venueId, TOURNAMENT + id],
  );

/** As JSON. */
export async function storedRecord(tx: Tx, venueId: string, id: string): Promise<string | null> {
  const sql = "SELECT record FROM nights WHERE venue_id = $1 AND tournament_id = $2";
  return (await tx.row<{ record: string }>(sql, [venueId, id]))?.record ?? null;
}

/** False if it was stored just so, as when a prize is paid after the finish. */
export async function replaceNight(
  tx: Tx,
  venueId: string,
  id: string,
  night: Night | null,
): Promise<boolean> {
  const [before, json] = [await storedRecord(tx, venueId, id), night && JSON.stringify(night.record)];
  if (before === json) return false;
  if (before !== null)
    await tx.run("DELETE FROM nights WHERE venue_id = $1 AND tournament_id = $2", [venueId, id]);
  if (!night) return true;
  const { record, results, at, isImported } = night;
  await tx.run("INSERT INTO nights VALUES ($1, $2, $3, $4, $5, $6, $7, $8)", [
    ...[venueId, id, record.name, at],
    ...[JSON.stringify(record.currency), results.length, isImported, json],
  ]);
  await tx.run(
    `INSERT INTO night_results SELECT $1, $2, * FROM json_to_recordset($3) AS given (
       "playerId" text, place int, prize bigint, knockouts float8, "bountyWon" bigint, entries int, rebuys int,
       "addOns" int, spent bigint, "sidePrizes" bigint, "isFinalTable" boolean)`,
    [venueId, id, JSON.stringify(results)],
  );
  return true;
}
