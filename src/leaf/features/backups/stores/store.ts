import { open, type FileHandle } from "node:fs/promises";
import { PlainError } from "#leaf/platform/plain-error.ts";
import type { BackupFile } from "#leaf/platform/storage/backup/names.ts";

/** A file to be stored. */
export interface Source {
  bytes: number;
  /** Fewer than asked for only at the end. */
  read: (start: number, length: number) => Promise<Buffer>;
}

/** A folder or a bucket. Every failure that can be foreseen is one sentence. */
export interface Store {
  /** Newest first. */
  list: () => Promise<BackupFile[]>;
  /** The name appears only once the file is whole. */
  put: (name: string, source: Source) => Promise<void>;
  read: (name: string, start: number, end: number) => AsyncIterable<Buffer>;
  remove: (name: string) => Promise<void>;
  /** How many more bytes must be free to store this many. */
  shortfall: (bytes: number) => Promise<number>;
}

const PIECE_BYTES = 2 ** 20;
/** One great flush at a file's end would keep the desk's commits waiting. */
const FLUSH_EVERY_BYTES = 4 * PIECE_BYTES;

export async function sourceOf(handle: FileHandle): Promise<Source> {
  const { size } = await handle.stat();
  return {
    bytes: size,
    async read(start, length) {
      const piece = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - start)));
      for (let filled = 0; filled < piece.length;) {
        const { bytesRead } = await handle.read(piece, filled, piece.length - filled, start + filled);
        if (bytesRead === 0) throw new PlainError("The file was cut short while it was being read.");
        filled += bytesRead;
      }
      return piece;
    },
  };
}

export async function* piecesIn(source: Source, start = 0, end = source.bytes): AsyncGenerator<Buffer> {
  for (let at = start; at < Math.min(end, source.bytes); at += PIECE_BYTES)
    yield await source.read(at, Math.min(PIECE_BYTES, end - at));
}

/** To a new file that only this user can read. `onFlushed` may throw, to stop it. */
export async function writePieces(
  file: string,
  pieces: AsyncIterable<Buffer>,
  onFlushed?: (bytes: number) => void,
): Promise<void> {
  const handle = await open(file, "wx", 0o600);
  let [written, flushed] = [0, 0];
  try {
    for await (const piece of pieces) {
      await handle.writeFile(piece);
      written += piece.length;
      if (written - flushed < FLUSH_EVERY_BYTES) continue;
      await handle.datasync();
      onFlushed?.((flushed = written));
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
}

export async function holdsSame(store: Store, name: string, source: Source): Promise<boolean> {
  let at = 0;
  for await (const piece of store.read(name, 0, source.bytes)) {
    if (!piece.equals(await source.read(at, piece.length))) return false;
    at += piece.length;
  }
  return at === source.bytes;
}
