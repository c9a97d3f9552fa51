import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { PlainError } from "#leaf/platform/plain-error.ts";
import {
  createPartial,
  putInPlace,
  removeDatabase,
  removeWorkingFiles,
  requireRoom,
} from "#leaf/platform/storage/backup/disk.ts";
import { backupFolder, localBackups, type BackupFile } from "#leaf/platform/storage/backup/names.ts";
import { seal } from "#leaf/platform/storage/backup/seal.ts";
import { applyMigrations, DATA_FORMAT, formatOf } from "#leaf/platform/storage/migrations.ts";
import { eraseIn, holdsErased, tombstonesIn, type Tombstones } from "../../erasure/index.ts";
import { explainFolderError } from "./faults.ts";
import { checkHeader } from "./header.ts";
import { copyIn, editing } from "./stage.ts";
import { verifyFile, type Contents, type Watch } from "./verify.ts";

export interface PurgeOrder {
  dataDir: string;
  backup: BackupFile;
  tombstones: Tombstones;
}

export type Purged = "clean" | "rewritten" | "unreadable";

/** Undefined for a file that cannot say. */
function asking<Answer>(file: string, ask: (sqlite: Sqlite.Database) => Answer): Answer | undefined {
  let sqlite: Sqlite.Database | undefined;
  try {
    // Opening a working database would leave SQLite's own files beside it.
    if (checkHeader(file, file)) return undefined;
    sqlite = new Sqlite(file, { readonly: true });
    return ask(sqlite);
  } catch {
    return undefined;
  } finally {
    sqlite?.close();
  }
}

/** For when the database that a restore replaces is gone, or too damaged to say who was erased. */
export function tombstonesInBackups(dataDir: string): Tombstones {
  const all = localBackups(dataDir).flatMap(
    ({ name }) => asking(join(backupFolder(dataDir), name), tombstonesIn) ?? [],
  );
  return { players: all.flatMap(({ players }) => players), marks: all.flatMap(({ marks }) => marks) };
}

/** Null if it is damaged or newer. Sealing it again must not pass damage off as whole. */
async function verifiedCopy(file: string, partial: string, watch?: Watch): Promise<Contents | null> {
  try {
    await copyIn(file, partial);
    return verifyFile(partial, file, watch);
  } catch (error) {
    if (error instanceof PlainError) return null;
    throw error;
  }
}

/** Erases in a copy of a backup, which takes its place once it is sealed and verified. */
export async function purgeBackup(
  { dataDir, backup, tombstones }: PurgeOrder,
  watch?: Watch,
): Promise<Purged> {
  const file = join(backupFolder(dataDir), backup.name);
  if (!existsSync(file) || asking(file, (sqlite) => holdsErased(sqlite, tombstones)) === false)
    return "clean";
  requireRoom(dirname(file), statSync(file).size, dataDir);
  const partial = createPartial(dirname(file));
  try {
    const contents = await verifiedCopy(file, partial, watch);
    // Being asked to stop is no damage.
    watch?.("checking", 0, 1);
    if (!contents) return "unreadable";
    editing(partial, (sqlite) => {
      if (formatOf(sqlite) < DATA_FORMAT) applyMigrations(sqlite);
      eraseIn(sqlite, tombstones);
    });
    const { atMs, reason, version } = contents.manifest ?? { ...backup, version: null };
    seal(partial, { atMs, reason, version });
    verifyFile(partial, "The copy", watch);
    // Retention may have dropped it meanwhile.
    if (!existsSync(file)) return "clean";
    removeWorkingFiles(file);
    putInPlace(partial, file);
    return "rewritten";
  } catch (error) {
    throw explainFolderError(error, dirname(file));
  } finally {
    removeDatabase(partial);
  }
}
