import { copyFileSync, existsSync, fsyncSync, linkSync, mkdirSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { errorCode, isDamage } from "#leaf/platform/plain-error.ts";
import {
  createPartial,
  putInPlace,
  removeDatabase,
  removeWorkingFiles,
  syncFolder,
  withHandle,
} from "#leaf/platform/storage/backup/disk.ts";
import { backupFolder, freePath, UNKNOWN_VENUE, type Naming } from "#leaf/platform/storage/backup/names.ts";
import { venueIn } from "#leaf/platform/storage/backup/seal.ts";
import { closeAsItIs, databaseFile } from "#leaf/platform/storage/data-folder.ts";
import { applyMigrations, DATA_FORMAT, formatOf } from "#leaf/platform/storage/migrations.ts";
import { eraseIn } from "../../erasure/index.ts";
import { backUp, momentOf } from "./back-up.ts";
import { carryOver } from "./carry-over.ts";
import { tombstonesInBackups } from "./purge.ts";
import { epochsIn, renew, type Restorer } from "./renew.ts";
import { openPresent, type Contents } from "./verify.ts";
import { editing } from "./stage.ts";

export interface Restoring extends Restorer {
  dataDir: string;
  version: string;
  /** Of a hosted venue. Its fence cannot move while the folder is held. */
  requireOwner?: () => void;
}

function presentVenue(dataDir: string): Naming["venue"] {
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = openPresent(dataDir);
    return venueIn(sqlite);
  } catch {
    return UNKNOWN_VENUE;
  } finally {
    if (sqlite) closeAsItIs(sqlite);
  }
}

/** For what cannot be backed up: it is damaged, or newer, or there is no room for a copy. */
function keepAsItIs({ dataDir, machine }: Restoring): string {
  mkdirSync(backupFolder(dataDir), { recursive: true, mode: 0o700 });
  const kept = freePath(
    dataDir,
    { venue: presentVenue(dataDir), atMs: machine.wallMs(), reason: "replaced" },
    false,
  );
  for (const ending of ["", "-wal"]) {
    const [from, to] = [databaseFile(dataDir) + ending, kept + ending];
    if (!existsSync(from)) continue;
    try {
      linkSync(from, to);
    } catch {
      copyFileSync(from, to);
      withHandle(to, "r+", fsyncSync);
    }
  }
  syncFolder(backupFolder(dataDir));
  return kept;
}

async function keepPresent(restoring: Restoring): Promise<string | null> {
  const { dataDir, version, machine } = restoring;
  if (!existsSync(databaseFile(dataDir))) return null;
  return backUp({ dataDir, version, reason: "replaced", moment: momentOf(machine) }).then(
    ({ file }) => file,
    () => keepAsItIs(restoring),
  );
}

/** Runs `work` with the replaced database attached, in today's format. Undefined if that cannot be read. */
function besideReplaced<Result>(
  sqlite: Sqlite.Database,
  dataDir: string,
  kept: string,
  work: () => Result,
): Result | undefined {
  let format: number;
  let migrated: string | undefined;
  try {
    const present = openPresent(dataDir);
    format = formatOf(present);
    present.close();
  } catch {
    return undefined;
  }
  try {
    if (format < DATA_FORMAT) {
      migrated = createPartial(dataDir);
      copyFileSync(kept, migrated);
      editing(migrated, (older) => applyMigrations(older));
    }
    sqlite.prepare("ATTACH ? AS replaced").run(migrated ?? databaseFile(dataDir));
    try {
      return sqlite.transaction(work)();
    } finally {
      sqlite.exec("DETACH replaced");
    }
  } catch (error) {
    if (isDamage(error) || errorCode(error) === "SQLITE_ERROR") return undefined;
    throw error;
  } finally {
    if (migrated) removeDatabase(migrated);
  }
}

export interface Staged {
  file: string;
  contents: Contents;
}

/** Until the one rename at its end the old data is whole, and after it the new. Returns where the old is kept. */
export async function swap({ file, contents }: Staged, restoring: Restoring): Promise<string | null> {
  const { dataDir } = restoring;
  restoring.requireOwner?.();
  const kept = await keepPresent(restoring);
  editing(file, (sqlite) => {
    const carry = (): string[] => {
      carryOver(sqlite);
      return epochsIn(sqlite, "replaced");
    };
    renew(
      sqlite,
      restoring,
      contents.manifest,
      kept === null ? [] : besideReplaced(sqlite, dataDir, kept, carry),
    );
    eraseIn(sqlite, tombstonesInBackups(dataDir));
  });
  // The log of the old database must never meet the new one.
  removeWorkingFiles(databaseFile(dataDir));
  syncFolder(dataDir);
  putInPlace(file, databaseFile(dataDir));
  return kept;
}
