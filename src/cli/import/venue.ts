import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { inTurn } from "#leaf/features/imports/index.ts";
import { createPlatform, type Platform } from "#leaf/platform/index.ts";
import { thisMachine } from "#leaf/platform/machine.ts";
import { databaseFile, explainStorageError, tryClaimDataFolder } from "#leaf/platform/storage/data-folder.ts";
import { openDatabase, type Database } from "#leaf/platform/storage/database.ts";
import { readMeta } from "#leaf/platform/storage/meta.ts";
import { checkFormat } from "#leaf/platform/storage/migrations.ts";

/** A server that finds the database busy sleeps and tries again, so it needs gaps wide enough to wake in. */
const PAUSE_BESIDE_SERVER_MS = 25;

/** Opens the venue for an import, and makes it if it is new. It makes no operator: the first start still shows its PIN. */
export async function writingTo<Result>(
  dataDir: string,
  work: (platform: Platform, pauseMs: number) => Promise<Result>,
): Promise<Result> {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return await inTurn(dataDir, async () => {
      const claim = tryClaimDataFolder(dataDir);
      let db: Database | undefined;
      try {
        db = openDatabase(dataDir);
        return await work(
          createPlatform(db, thisMachine(), console.error),
          claim ? 0 : PAUSE_BESIDE_SERVER_MS,
        );
      } finally {
        db?.$client.close();
        claim?.release();
      }
    });
  } catch (error) {
    throw explainStorageError(error, dataDir);
  }
}

/** For a dry run, which makes and changes nothing. Undefined where there is no venue yet. */
export async function readingFrom<Result>(
  dataDir: string,
  work: (db: Database) => Promise<Result>,
): Promise<Result | undefined> {
  if (!existsSync(databaseFile(dataDir))) return undefined;
  let sqlite: Sqlite.Database | undefined;
  try {
    // Opened read-only, SQLite would leave its working files behind.
    sqlite = new Sqlite(databaseFile(dataDir));
    sqlite.pragma("query_only = ON");
    checkFormat(sqlite, dataDir);
    return sqlite.pragma("user_version", { simple: true }) === 0
      ? undefined
      : await work(drizzle({ client: sqlite }));
  } catch (error) {
    throw explainStorageError(error, dataDir);
  } finally {
    sqlite?.close();
  }
}

/** For a dry run that needs a whole platform. With no venue yet, an empty one stands in and is thrown away. */
export async function rehearsingOn<Result>(
  dataDir: string,
  work: (platform: Platform) => Promise<Result>,
): Promise<Result> {
  const read = await readingFrom(dataDir, async (db) =>
    readMeta(db, "epoch") === undefined
      ? undefined
      : { result: await work(createPlatform(db, thisMachine(), console.error)) },
  );
  if (read) return read.result;
  const scratch = mkdtempSync(join(tmpdir(), "felt-dry-run-"));
  return writingTo(scratch, work).finally(() => rmSync(scratch, { recursive: true, force: true }));
}
