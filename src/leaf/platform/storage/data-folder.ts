import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { errorCode, isDamage, isDiskFull, PlainError } from "../plain-error.ts";
import { restoreAdvice } from "./backup/names.ts";
import { isLogDamaged } from "./log-damage.ts";

export function databaseFile(dataDir: string): string {
  return join(dataDir, "felt.db");
}

/** Refuses the damage that SQLite would open without complaint, as an emptier venue. */
export function refuseSilentLoss(dataDir: string): void {
  const file = databaseFile(dataDir);
  // With no backup beside it, an empty file is a first start that was cut off.
  const advice = statSync(file, { throwIfNoEntry: false })?.size === 0 && restoreAdvice(dataDir);
  if (advice) throw new PlainError(`${file} has been emptied, so Felt has left it as it is${advice}.`);
  if (isLogDamaged(`${file}-wal`)) {
    throw new PlainError(
      `${file}-wal, which holds the latest changes, is damaged, so Felt has left it as it is${restoreAdvice(dataDir)}.`,
    );
  }
}

/** For data that may be damaged. The last connection to close folds the log into the file, unless it may only read. */
export function closeAsItIs(sqlite: Sqlite.Database): void {
  let reader: Sqlite.Database | undefined;
  try {
    if (sqlite.open && statSync(`${sqlite.name}-wal`).size > 0) {
      reader = new Sqlite(sqlite.name, { readonly: true });
      reader.pragma("user_version");
    }
  } catch {
    // There is no log, or the reader has met the damage too, by when it holds the log open.
  }
  sqlite.close();
  reader?.close();
}

export const damagedVenue = (dataDir: string): PlainError =>
  new PlainError(`${databaseFile(dataDir)} is damaged${restoreAdvice(dataDir)}.`);

/** Turns what the system says about the data folder into what its owner should do. */
export function explainStorageError(error: unknown, dataDir: string): unknown {
  const code = errorCode(error);
  if (isDiskFull(error))
    return new PlainError(`The disk that holds ${dataDir} is full; free some space and start Felt again.`);
  if (isDamage(error)) {
    return new PlainError(
      `${databaseFile(dataDir)} is damaged or is not a Felt database, so Felt has left it as it is${restoreAdvice(dataDir)}.`,
    );
  }
  if (/^(EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT|SQLITE_(READONLY|CANTOPEN|PERM|IOERR))/.test(code)) {
    return new PlainError(
      `Felt cannot write to the data folder ${dataDir}; check that it is a folder this user may write to, or set DATA_DIR to another.`,
    );
  }
  return error;
}

export interface Lock {
  release: () => void;
}

/** Null while another holds it. The system drops the lock when the process dies, so none is ever left stale. */
export function tryLock(file: string): Lock | null {
  const lock = new Sqlite(file, { timeout: 0 });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (errorCode(error) !== "SQLITE_BUSY") throw error;
    return null;
  }
  return { release: () => lock.close() };
}

/** Makes the folder ours alone, unless a Felt is already using it. */
export function tryClaimDataFolder(dataDir: string): Lock | null {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  accessSync(dataDir, constants.W_OK);
  return tryLock(join(dataDir, "felt.lock"));
}

export function claimDataFolder(dataDir: string): Lock {
  const claim = tryClaimDataFolder(dataDir);
  if (claim) return claim;
  throw new PlainError(
    `Another Felt is already using ${dataDir}; stop it first, or set DATA_DIR to another folder.`,
  );
}
