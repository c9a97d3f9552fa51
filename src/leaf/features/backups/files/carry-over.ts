import type Sqlite from "better-sqlite3";

/**
 * The one place where rows outlive a restore. The database that is being replaced is attached as `replaced`, in today's
 * format; `main` is the restored one. Nothing is carried from one that cannot be read.
 */
export function carryOver(sqlite: Sqlite.Database): void {
  // Whoever was erased stays erased, whichever venue's backup comes in between.
  sqlite.exec(`
    INSERT OR IGNORE INTO main.erasures SELECT player_id, at_ms, 'carried' FROM replaced.erasures;
    INSERT OR IGNORE INTO main.erased_names SELECT * FROM replaced.erased_names;
  `);
  // A device is trusted from outside only if it is today.
  sqlite.exec("UPDATE main.devices SET is_trusted = 0");
  const isSameVenue = sqlite.prepare("SELECT 1 FROM main.venue JOIN replaced.venue USING (id)").get();
  if (!isSameVenue) {
    // An empty box keeps the stick or the bucket in which it found the backup.
    sqlite.exec(`
      DELETE FROM main.backup_places WHERE target IN (SELECT target FROM replaced.backup_places)
        OR name IN (SELECT name FROM replaced.backup_places);
      INSERT OR REPLACE INTO main.backup_places SELECT * FROM replaced.backup_places;
      UPDATE main.backup_places SET last_copied = NULL, last_copied_at_ms = NULL;
    `);
    return;
  }
  sqlite.exec(`
    -- Where backups go is a matter of today's sticks and keys.
    DELETE FROM main.backup_places;
    INSERT INTO main.backup_places SELECT * FROM replaced.backup_places;
    DELETE FROM main.backup_settings;
    INSERT INTO main.backup_settings SELECT * FROM replaced.backup_settings;

    -- Devices trust today's certificate, and whoever restores may be on HTTPS.
    INSERT OR REPLACE INTO main.https SELECT * FROM replaced.https;

    -- Core knows only today's keys, and a venue that has left it stays out.
    DELETE FROM main.core_link;
    INSERT INTO main.core_link SELECT * FROM replaced.core_link;

    -- A Felt profile that was unlinked stays so.
    INSERT OR IGNORE INTO main.ended_profile_links SELECT * FROM replaced.ended_profile_links;

    -- A provider that was turned off stays off, and an account that was unlinked stays so.
    DELETE FROM main.sign_on;
    INSERT INTO main.sign_on SELECT * FROM replaced.sign_on;
    UPDATE main.operators SET account = NULL;
    UPDATE main.operators AS old SET account = later.account FROM replaced.operators AS later WHERE later.id = old.id;

    -- A log-in that has ended stays ended. One that stands goes on, if the backup knows the same PIN.
    DELETE FROM main.sessions;
    INSERT INTO main.sessions SELECT * FROM replaced.sessions WHERE operator_id IN (
      SELECT id FROM main.operators AS old JOIN replaced.operators AS later USING (id) WHERE old.pin_hash IS later.pin_hash
    );
    INSERT OR REPLACE INTO main.devices SELECT * FROM replaced.devices WHERE operator_id IN (SELECT id FROM main.operators);

    UPDATE main.api_tokens AS token SET revoked_at_ms = later.revoked_at_ms
      FROM replaced.api_tokens AS later WHERE later.id = token.id AND later.revoked_at_ms IS NOT NULL;
  `);
}
