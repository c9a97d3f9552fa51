import { dirname } from "node:path";
import type Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { instant } from "#leaf/platform/index.ts";
import { createChanges, type Author } from "#leaf/platform/journal/change.ts";
import type { Machine } from "#leaf/platform/machine.ts";
import { MANIFEST_TABLE, sealOf, venueIn, type Manifest } from "#leaf/platform/storage/backup/seal.ts";
import { writeMeta } from "#leaf/platform/storage/meta.ts";
import { eraseIn } from "../../erasure/index.ts";
import { seriesOf } from "../../receipts/index.ts";
import { tombstonesInBackups } from "./purge.ts";

export interface Restorer {
  machine: Machine;
  /** Null on the command line. */
  author: Author | null;
}

export const RESTORED = "restoredFromBackup";

/** Every epoch that a journal has seen. */
export const epochsIn = (sqlite: Sqlite.Database, schema = "main"): string[] =>
  sqlite.prepare(`SELECT DISTINCT epoch FROM ${schema}.journal`).pluck().all() as string[];

/** Makes a backup a venue's working database, so that nothing which happened after it is done or numbered twice. */
export function renew(
  sqlite: Sqlite.Database,
  { machine, author }: Restorer,
  manifest: Manifest | null,
  laterEpochs: string[] = [],
): void {
  const db = drizzle({ client: sqlite });
  const usedSeries = new Set([...epochsIn(sqlite), ...laterEpochs].map(seriesOf));
  let epoch = machine.newId();
  while (usedSeries.has(seriesOf(epoch))) epoch = machine.newId();

  sqlite.transaction(() => {
    sqlite.exec(`
      DROP TABLE IF EXISTS ${MANIFEST_TABLE};
      -- As after a power cut: running clocks come back paused, and the director chooses.
      UPDATE meta SET value = json_set(value, '$.bootId', NULL, '$.wasRestored', json('true')) WHERE key = 'checkpoint';
      -- They were most likely sent after the backup was made.
      UPDATE webhook_deliveries SET status = 'failed', detail = 'Not sent again after a restore.' WHERE status = 'pending';
    `);
    writeMeta(db, "epoch", epoch);
    const venue = venueIn(sqlite);
    const payload = { name: venue.name, backupAt: manifest && instant(manifest.atMs) };
    // Whoever restores may be unknown to the backup.
    const isKnown = author && sqlite.prepare("SELECT 1 FROM operators WHERE id = ?").get(author.operatorId);
    createChanges(db, machine, console.error).transact(isKnown ? author : null, (change) =>
      change.append({ stream: `venue:${venue.id}`, type: RESTORED, payload }),
    );
  })();
}

/** For a backup that someone has copied to `felt.db` by hand. */
export function renewIfBackup(sqlite: Sqlite.Database, machine: Machine): void {
  const seal = sealOf(sqlite);
  if (!seal) return;
  eraseIn(sqlite, tombstonesInBackups(dirname(sqlite.name)));
  renew(sqlite, { machine, author: null }, seal.manifest);
}
