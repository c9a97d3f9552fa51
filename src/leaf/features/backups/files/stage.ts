import { chmodSync, copyFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { isDamage, PlainError } from "#leaf/platform/plain-error.ts";
import { MANIFEST_TABLE } from "#leaf/platform/storage/backup/seal.ts";
import { unreplayable } from "#leaf/platform/storage/backup/soundness.ts";
import { applyMigrations, DATA_FORMAT, formatOf } from "#leaf/platform/storage/migrations.ts";
import { copyDatabase } from "./back-up.ts";
import { hasLog } from "./header.ts";
import { doubtful, verifyFile, type Contents, type Watch } from "./verify.ts";

export function editing<Result>(file: string, work: (sqlite: Sqlite.Database) => Result): Result {
  const sqlite = new Sqlite(file);
  try {
    // A crash here spoils only a copy.
    sqlite.pragma("main.journal_mode = MEMORY");
    sqlite.pragma("secure_delete = ON");
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

function wouldNotStart(sqlite: Sqlite.Database, { doubts }: Contents): boolean {
  const loaded = sqlite.prepare(
    "SELECT 'tournament:' || id FROM tournaments WHERE stage IN ('registration', 'playing')",
  );
  return (loaded.pluck().all() as string[]).some((stream) => doubts.includes(unreplayable(stream)));
}

/** Verifies a copy of a backup, and brings it up to today's format. */
export function prepareStaged(staged: string, subject: string, watch?: Watch): Contents {
  const contents = verifyFile(staged, subject, watch);
  const wasOlder = editing(staged, (sqlite) => {
    // An unbroken seal shows that the venue itself held these faults, and a faulty night beats none.
    if (contents.doubts.length > 0 && (!contents.manifest || wouldNotStart(sqlite, contents)))
      throw new PlainError(doubtful(subject, contents.doubts));
    const isOlder = formatOf(sqlite) < DATA_FORMAT;
    sqlite.exec(`DROP TABLE IF EXISTS ${MANIFEST_TABLE}`);
    if (isOlder) applyMigrations(sqlite);
    return isOlder;
  });
  return wasOlder ? { ...verifyFile(staged, subject, watch), manifest: contents.manifest } : contents;
}

export async function copyIn(file: string, staged: string): Promise<void> {
  if (!hasLog(file)) {
    copyFileSync(file, staged);
    chmodSync(staged, 0o600);
    return;
  }
  const source = new Sqlite(file, { readonly: true });
  await copyDatabase(source, staged)
    .catch((error: unknown) => {
      throw isDamage(error) ? new PlainError(`${file} is damaged.`) : error;
    })
    .finally(() => source.close());
}
