import { existsSync, statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { type Naming } from "#leaf/platform/storage/backup/names.ts";
import {
  isUnbroken,
  journalLengthOf,
  sealOf,
  venueIn,
  type Manifest,
} from "#leaf/platform/storage/backup/seal.ts";
import { brokenReferences, isIntact, replayAll } from "#leaf/platform/storage/backup/soundness.ts";
import { keepSmallCache } from "#leaf/platform/storage/cache.ts";
import {
  closeAsItIs,
  damagedVenue,
  databaseFile,
  explainStorageError,
  refuseSilentLoss,
} from "#leaf/platform/storage/data-folder.ts";
import {
  APPLICATION_ID,
  applyMigrations,
  checkFormat,
  DATA_FORMAT,
  formatOf,
  MIGRATIONS,
} from "#leaf/platform/storage/migrations.ts";
import { differencesFrom } from "../../tournaments/index.ts";
import { checkHeader, hasLog, requireReadable } from "./header.ts";

export type Step = "copying" | "checking" | "replaying";
/** May throw, to stop the work. */
export type Watch = (step: Step, done: number, total: number) => void;

export interface Contents {
  /** Null for a database that is not a backup, such as a copy of `felt.db`. */
  manifest: Manifest | null;
  venue: Naming["venue"];
  journalLength: number;
  tournaments: number;
  /** A clause for each thing that the replay found wrong in a file that is whole. */
  doubts: string[];
}

const damaged = (subject: string): PlainError => new PlainError(`${subject} is damaged.`);

export const doubtful = (subject: string, [first, ...others]: string[]): string =>
  `${subject} does not add up: ${first ?? ""}${others.length > 0 ? ` (and ${others.length} more)` : ""}.`;

const columnsOf = (sqlite: Sqlite.Database): unknown[] =>
  sqlite
    .prepare(
      "SELECT t.name || '.' || c.name FROM pragma_table_list t, pragma_table_info(t.name) c WHERE t.type = 'table'",
    )
    .pluck()
    .all();

function hasEveryColumn(sqlite: Sqlite.Database): boolean {
  const model = new Sqlite(":memory:");
  try {
    applyMigrations(model, MIGRATIONS.slice(0, formatOf(sqlite)));
    const present = new Set(columnsOf(sqlite));
    return columnsOf(model).every((column) => present.has(column));
  } finally {
    model.close();
  }
}

/** Null if it is damaged. One read transaction, so it may run beside play. */
function examine(sqlite: Sqlite.Database, watch?: Watch): Omit<Contents, "manifest"> | null {
  sqlite.exec("BEGIN");
  if (!isIntact(sqlite) || !hasEveryColumn(sqlite)) return null;
  // The projections of an older format are compared once a restore has migrated them.
  const compare = formatOf(sqlite) === DATA_FORMAT ? differencesFrom(drizzle({ client: sqlite })) : undefined;
  const replayed = replayAll(sqlite, compare, (done, total) => watch?.("replaying", done, total));
  return {
    venue: venueIn(sqlite),
    journalLength: journalLengthOf(sqlite),
    tournaments: sqlite.prepare("SELECT count(*) FROM tournaments").pluck().get() as number,
    doubts: [...brokenReferences(sqlite), ...replayed],
  };
}

/** Opens a backup and replays it. Throws one sentence about `subject` unless the file is whole and Felt's. */
export function verifyFile(file: string, subject = file, watch?: Watch): Contents {
  const isWorking = checkHeader(file, subject);
  let sqlite: Sqlite.Database | undefined;
  try {
    // Opened read-only, a working database would leave SQLite's own files beside it.
    sqlite = new Sqlite(file, { readonly: !isWorking || hasLog(file) });
    if (sqlite.pragma("application_id", { simple: true }) !== APPLICATION_ID)
      throw new PlainError(`${subject} is not a Felt backup.`);
    requireReadable(formatOf(sqlite), subject);
    keepSmallCache(sqlite);
    const [seal, { size }] = [sealOf(sqlite), statSync(file)];
    if (seal && !isUnbroken(file, seal, (done) => watch?.("checking", done, size))) throw damaged(subject);
    const contents = examine(sqlite, watch);
    if (!contents) throw damaged(subject);
    return { ...contents, manifest: seal?.manifest ?? null };
  } catch (error) {
    throw error instanceof PlainError ? error : damaged(subject);
  } finally {
    sqlite?.close();
  }
}

/** The venue's database as it is: neither migrated nor made, and safe beside a running server. */
export function openPresent(dataDir: string): Sqlite.Database {
  const noVenue = new PlainError(`There is no venue in ${dataDir}; set DATA_DIR to its data folder.`);
  if (!existsSync(databaseFile(dataDir))) throw noVenue;
  refuseSilentLoss(dataDir);
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(databaseFile(dataDir), { fileMustExist: true });
    // If this is the last connection, its closing folds the log into the file.
    sqlite.pragma("synchronous = FULL");
    checkFormat(sqlite, dataDir);
    if (formatOf(sqlite) === 0) throw noVenue;
    keepSmallCache(sqlite);
    return sqlite;
  } catch (error) {
    if (sqlite) closeAsItIs(sqlite);
    throw explainStorageError(error, dataDir);
  }
}

export function verifyVenue(dataDir: string): Contents {
  const sqlite = openPresent(dataDir);
  try {
    const contents = examine(sqlite);
    if (!contents) throw damagedVenue(dataDir);
    return { ...contents, manifest: null };
  } catch (error) {
    throw explainStorageError(error, dataDir);
  } finally {
    closeAsItIs(sqlite);
  }
}
