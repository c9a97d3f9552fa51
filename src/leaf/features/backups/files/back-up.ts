import { closeSync, fdatasyncSync, mkdirSync, openSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type Sqlite from "better-sqlite3";
import type { BackupReason } from "#contract/backups.ts";
import type { Machine } from "#leaf/platform/machine.ts";
import { isDamage, PlainError } from "#leaf/platform/plain-error.ts";
import { checkpointAt, type Checkpoint, type Moment } from "#leaf/platform/steady-time.ts";
import { bytesInUse } from "#leaf/platform/storage/backup/before-migration.ts";
import {
  createPartial,
  putInPlace,
  removeDatabase,
  removeWorkingFiles,
  requireRoom,
  shortfall,
  sweepPartials,
} from "#leaf/platform/storage/backup/disk.ts";
import { backupFolder, freePath, localBackups, venueKeyOf } from "#leaf/platform/storage/backup/names.ts";
import { seal, venueIn } from "#leaf/platform/storage/backup/seal.ts";
import { isIntact } from "#leaf/platform/storage/backup/soundness.ts";
import { closeAsItIs, damagedVenue } from "#leaf/platform/storage/data-folder.ts";
import { toMakeRoom } from "../retention.ts";
import { explainFolderError, Stopped } from "./faults.ts";
import { openPresent, verifyFile, type Contents, type Watch } from "./verify.ts";

export interface Order {
  dataDir: string;
  reason: BackupReason;
  version: string;
  moment: Moment;
  /** Without it, the backup gets a name of its own in the data folder. */
  file?: string | undefined;
}

export interface Made extends Contents {
  file: string;
  bytes: number;
}

const PAGES_A_STEP = 1024;
/** Another process may be writing a younger one. */
export const PARTIAL_IDLE_MS = 60 * 60_000;

export function momentOf({ bootId, wallMs, monotonicMs, sleptMs }: Machine): Moment {
  return { bootId, wallMs: wallMs(), monotonicMs: monotonicMs(), sleptMs: sleptMs() };
}

/** Copies the database as it stood at one instant, whatever is written meanwhile. */
export async function copyDatabase(source: Sqlite.Database, partial: string, watch?: Watch): Promise<void> {
  if (isMostlyFree(source)) {
    source.prepare("VACUUM INTO ?").run(partial);
    return;
  }
  const handle = openSync(partial, "r+");
  try {
    // Without a read transaction, SQLite would start again at every sale.
    source.exec("BEGIN; SELECT 1 FROM sqlite_schema");
    await source.backup(partial, {
      progress({ totalPages, remainingPages }) {
        watch?.("copying", totalPages - remainingPages, totalPages);
        // Little by little: one great flush at the end would keep the desk's commits waiting.
        fdatasyncSync(handle);
        return PAGES_A_STEP;
      },
    });
  } finally {
    closeSync(handle);
  }
}

function bytesInFile(sqlite: Sqlite.Database): number {
  return sqlite
    .prepare("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    .pluck()
    .get() as number;
}

/** As after a video is deleted. A copy that leaves the free pages out is slower, and cannot be stopped. */
const isMostlyFree = (sqlite: Sqlite.Database): boolean => bytesInUse(sqlite) < bytesInFile(sqlite) * 0.75;

/** Wherever the copy is opened, its clocks stand where they stood at this moment. */
function stopClocks(copy: Sqlite.Database, moment: Moment): void {
  const saved = copy.prepare("SELECT value FROM meta WHERE key = 'checkpoint'").pluck().get();
  if (typeof saved !== "string") return;
  const checkpoint = { ...checkpointAt(JSON.parse(saved) as Checkpoint, moment), bootId: null };
  copy.prepare("UPDATE meta SET value = ? WHERE key = 'checkpoint'").run(JSON.stringify(checkpoint));
}

function requireWritable(file: string, dataDir: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
    throw new PlainError(`${file} is not a file; name one, as in ${join(file, "felt-backup.db")}.`);
  const isBesideData = realpathSync(dirname(file)) === realpathSync(dataDir);
  if (isBesideData && /^felt\.db(-\w+)?$|\.lock$|^programs\.txt$/i.test(basename(file)))
    throw new PlainError(`${file} is one of the venue's own files; choose another name.`);
}

/** The oldest backups give way to a new one, but only if that is enough. */
function prepareOwnFolder(source: Sqlite.Database, { dataDir, reason }: Order, bytes: number): void {
  const folder = backupFolder(dataDir);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  sweepPartials(folder, PARTIAL_IDLE_MS);
  const missing = shortfall(folder, bytes, dataDir);
  // A restore deletes nothing, and nor does a damaged venue: its older backups are all that it has.
  if (missing === 0 || reason === "replaced") return;
  if (!isIntact(source)) throw damagedVenue(dataDir);
  for (const { name } of toMakeRoom(localBackups(dataDir), venueKeyOf(venueIn(source).id), missing))
    removeDatabase(join(folder, name));
}

function verifyCopy(partial: string, dataDir: string, watch?: Watch): Contents {
  try {
    return verifyFile(partial, "The copy", watch);
  } catch (error) {
    if (error instanceof Stopped) throw error;
    const source = openPresent(dataDir);
    try {
      throw isIntact(source) ? error : damagedVenue(dataDir);
    } finally {
      closeAsItIs(source);
    }
  }
}

/** Changes nothing in the venue's data. The file gets its name only once it is verified and on the disk. */
export async function backUp(order: Order, watch?: Watch): Promise<Made> {
  const { dataDir, reason, version, moment } = order;
  const folder = order.file === undefined ? backupFolder(dataDir) : dirname(order.file);
  const source = openPresent(dataDir);
  let partial: string | undefined;
  try {
    const bytes = isMostlyFree(source) ? bytesInUse(source) : bytesInFile(source);
    if (order.file === undefined) prepareOwnFolder(source, order, bytes);
    else requireWritable(order.file, dataDir);
    requireRoom(folder, bytes, dataDir);
    partial = createPartial(folder);
    await copyDatabase(source, partial, watch);
    closeAsItIs(source);

    const manifest = seal(partial, { atMs: moment.wallMs, reason, version }, (copy) =>
      stopClocks(copy, moment),
    );
    const contents = verifyCopy(partial, dataDir, watch);
    const file = order.file ?? freePath(dataDir, manifest, contents.doubts.length === 0);
    // SQLite would read the log of an earlier file of this name as part of the new one.
    removeWorkingFiles(file);
    putInPlace(partial, file);
    return { ...contents, file, bytes: statSync(file).size };
  } catch (error) {
    throw isDamage(error) ? damagedVenue(dataDir) : explainFolderError(error, folder);
  } finally {
    closeAsItIs(source);
    if (partial) removeDatabase(partial);
  }
}
