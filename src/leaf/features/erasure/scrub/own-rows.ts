import type Sqlite from "better-sqlite3";
import { hashedKeyOf } from "../../history-imports/index.ts";
import { ERASED_NAME, ERASED_REASON } from "../../players/index.ts";
import { streamOf, type Played } from "../played.ts";
import { about, holdsAnId, IDS } from "../sql.ts";

/** A message names a player as `{ id, name }`, and one with no public name has null there. */
function unnameInWebhooks(sqlite: Sqlite.Database, playerIds: string[]): void {
  const update = sqlite.prepare("UPDATE webhook_deliveries SET payload = ? WHERE serial = ?");
  const unnamed = (_: string, value: { id?: string } | null): unknown =>
    playerIds.includes(value?.id ?? "") ? { ...value, name: null } : value;
  for (const { serial, payload } of about(sqlite, playerIds).rows<{ serial: number; payload: string }>(
    `SELECT serial, payload FROM webhook_deliveries WHERE ${holdsAnId("payload")}`,
  ))
    update.run(JSON.stringify(JSON.parse(payload, unnamed)), serial);
}

function hashLinks(sqlite: Sqlite.Database, playerIds: string[]): void {
  const update = sqlite.prepare(
    "UPDATE OR REPLACE history_links SET key = ?, digest = NULL WHERE kind = 'player' AND key = ?",
  );
  for (const key of about(sqlite, playerIds).column(
    `SELECT key FROM history_links WHERE kind = 'player' AND id IN ${IDS}`,
  ))
    update.run(hashedKeyOf(key), key);
}

/** The rows that are about them by id, whatever those say. */
export function dropOwnRows(sqlite: Sqlite.Database, playerIds: string[], played: Played): void {
  const { run } = about(sqlite, playerIds, { name: ERASED_NAME, reason: ERASED_REASON });
  run(`DELETE FROM media WHERE id IN (SELECT photo_id FROM players WHERE id IN ${IDS})`);
  run(
    `DELETE FROM media WHERE id IN (SELECT passport ->> '$.setAside.photoId' FROM players WHERE id IN ${IDS})`,
  );
  for (const table of ["player_claims", "player_phones", "erasure_requests"])
    run(`DELETE FROM ${table} WHERE player_id IN ${IDS}`);
  run(`UPDATE season_adjustments SET reason = :reason WHERE player_id IN ${IDS}`);
  run(`DELETE FROM history_links WHERE kind = 'details' AND id IN ${IDS}`);
  hashLinks(sqlite, playerIds);
  unnameInWebhooks(sqlite, playerIds);

  // The audit trail takes a row's heading from here.
  run(`DELETE FROM journal_personal WHERE subject_id IN ${IDS} AND details ->> '$.name' ISNULL`);
  run(`UPDATE journal_personal SET details = json_object('name', :name) WHERE subject_id IN ${IDS}`);
  // Why they were penalised, removed, refunded or let past a limit.
  const streams = JSON.stringify(played.tournamentIds.map(streamOf));
  about(sqlite, played.entryIds, { streams }).run(
    `DELETE FROM journal_personal WHERE position IN (
       SELECT position FROM journal CROSS JOIN journal_personal USING (position)
       WHERE stream IN (SELECT value FROM json_each(:streams)) AND ${holdsAnId("payload")})`,
  );
}
