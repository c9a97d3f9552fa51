import { access, open, readdir, rename, rm, stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import { errorCode, PlainError } from "#leaf/platform/plain-error.ts";
import { isPartial, partialIn, reserveOn } from "#leaf/platform/storage/backup/disk.ts";
import {
  backupFolder,
  localBackups,
  newestFirst,
  readName,
  type BackupFile,
} from "#leaf/platform/storage/backup/names.ts";
import { PARTIAL_IDLE_MS } from "../files/back-up.ts";
import { explainFolderError } from "../files/faults.ts";
import { piecesIn, sourceOf, writePieces, type Store } from "./store.ts";

// Nothing here is synchronous, because a failing stick can take a minute to answer.

/** Marks a folder as a place. The empty mount point that a stick leaves behind has none. */
export const MARKER = "felt-backups.txt";

export async function backupsIn(folder: string): Promise<BackupFile[]> {
  const files = [];
  for (const name of await readdir(folder)) {
    const found = readName(name, 0) && (await stat(join(folder, name)).catch(() => undefined));
    if (found?.isFile()) files.push(readName(name, found.size) ?? []);
  }
  return newestFirst(files.flat());
}

async function requireMarker(folder: string): Promise<void> {
  await access(join(folder, MARKER)).catch((error: unknown) => {
    throw ["ENOENT", "ENOTDIR"].includes(errorCode(error))
      ? new PlainError(`${folder} is not there; if it is on a stick, plug that in.`)
      : explainFolderError(error, folder);
  });
}

async function sweep(folder: string): Promise<void> {
  for (const file of (await readdir(folder)).filter(isPartial).map((name) => join(folder, name)))
    if (Date.now() - (await stat(file)).mtimeMs > PARTIAL_IDLE_MS) await rm(file, { force: true });
}

async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}

/** It never makes the folder: that would put a missing stick's backups on the box's own disk. */
export function folderStore(folder: string, dataDir: string): Store {
  const explained = <Result>(work: () => Promise<Result>): Promise<Result> =>
    work().catch((error: unknown) => {
      throw explainFolderError(error, folder);
    });

  return {
    list: () => explained(() => requireMarker(folder).then(() => backupsIn(folder))),
    put: (name, source) =>
      explained(async () => {
        await requireMarker(folder);
        await sweep(folder);
        const partial = partialIn(folder);
        try {
          await writePieces(partial, piecesIn(source));
          await rename(partial, join(folder, name));
        } finally {
          await rm(partial, { force: true });
        }
        // Windows and some network shares cannot.
        await syncFolder(folder).catch(() => undefined);
      }),
    async *read(name, start, end) {
      const handle = await explained(() => open(join(folder, name), "r"));
      try {
        yield* piecesIn(await sourceOf(handle), start, end);
      } catch (error) {
        throw explainFolderError(error, folder);
      } finally {
        await handle.close();
      }
    },
    remove: (name) =>
      explained(async () => {
        for (const ending of ["", "-wal"]) await rm(join(folder, name + ending), { force: true });
      }),
    shortfall: (bytes) =>
      explained(async () => {
        const [disk, here, data] = await Promise.all([statfs(folder), stat(folder), stat(dataDir)]);
        return Math.max(0, bytes + (here.dev === data.dev ? reserveOn(disk) : 0) - disk.bavail * disk.bsize);
      }),
  };
}

export function ownStore(dataDir: string): Store {
  return {
    ...folderStore(backupFolder(dataDir), dataDir),
    list: () => Promise.resolve(localBackups(dataDir)),
  };
}
