import Sqlite from "better-sqlite3";
import { drizzle, type BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type { Hosted } from "../hosted.ts";
import { keepSmallCache } from "./cache.ts";
import { closeAsItIs, databaseFile, refuseSilentLoss } from "./data-folder.ts";
import { keepNoStatements } from "./fleeting.ts";
import { guardCommits } from "./guard.ts";
import { checkFormat, migrate } from "./migrations.ts";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

const SYNCHRONOUS_FULL = 2;

/** Hundreds of hosted venues share a process, and the system's cache holds their files anyway. */
const HOSTED_CACHE_KB = 24;

function fitForHosting(sqlite: Sqlite.Database, { limits, requireOwner }: Hosted): void {
  sqlite.pragma(`cache_size = -${HOSTED_CACHE_KB}`);
  const pageBytes = sqlite.pragma("page_size", { simple: true }) as number;
  sqlite.pragma(`max_page_count = ${Math.floor(limits.dataBytes / pageBytes)}`);
  sqlite.pragma(`journal_size_limit = ${2 ** 20}`);
  // Nobody else writes to it, and every venue in the process waits while one does.
  sqlite.pragma("busy_timeout = 500");
  guardCommits(sqlite, requireOwner);
  keepNoStatements(sqlite);
}

export function openDatabase(dataDir: string, hosted?: Hosted): Database {
  refuseSilentLoss(dataDir);
  const sqlite = new Sqlite(databaseFile(dataDir));
  try {
    checkFormat(sqlite, dataDir);
    sqlite.pragma("journal_mode = WAL");
    // Under WAL, better-sqlite3 falls back to NORMAL unless told, and a power cut then loses acknowledged commits.
    sqlite.pragma("synchronous = FULL");
    if (sqlite.pragma("synchronous", { simple: true }) !== SYNCHRONOUS_FULL)
      throw new Error("SQLite refused synchronous=FULL");
    sqlite.pragma("foreign_keys = ON");
    // Without it, REPLACE would slip past the journal's delete trigger.
    sqlite.pragma("recursive_triggers = ON");
    // Erased personal data must not linger in free pages.
    sqlite.pragma("secure_delete = ON");
    keepSmallCache(sqlite);
    if (hosted) fitForHosting(sqlite, hosted);
    migrate(sqlite, dataDir);
    // SQLite has set 20 pages aside before it could be told of a smaller cache.
    if (hosted) sqlite.pragma("shrink_memory");
  } catch (error) {
    closeAsItIs(sqlite);
    throw error;
  }
  return drizzle({ client: sqlite });
}
