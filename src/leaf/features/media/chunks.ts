import { setImmediate as nextTurn, setTimeout as wait } from "node:timers/promises";
import { and, desc, eq, notInArray } from "drizzle-orm";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { LongFile } from "#leaf/platform/http/streams.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { requireRoomForMedia } from "#leaf/platform/storage/quota.ts";
import { media, mediaChunks } from "./tables.ts";

/** Part of the stored format. Each is a transaction of its own, short enough that the desk does not notice. */
const CHUNK_BYTES = 256 * 1024;
const MAX_UPLOADS = 3;
const SWEEP_PAUSE_MS = 10;

export interface StoredFile extends LongFile {
  read: (start: number, end: number) => Promise<Buffer>;
}

export interface Chunks {
  /** Stores a file as it arrives. It stays only if `keep` gives its id a row in `media`. */
  receive: <Result>(
    pieces: AsyncIterable<Buffer>,
    keep: (id: string, size: number) => Promise<Result>,
  ) => Promise<Result>;
  open: (id: string, size: number) => StoredFile;
  /** Starts deleting, one at a time, the chunks that belong to nothing. */
  sweep: () => void;
}

export function createChunks({ db, machine, onError, hosted }: Platform): Chunks {
  const { mediaId, position, bytes } = mediaChunks;
  const chunkAt = (id: string, at: number): ReturnType<typeof and> => and(eq(mediaId, id), eq(position, at));
  const arriving = new Set<string>();
  let isSweeping = false;

  function deleteOneStray(): boolean {
    const stray = db
      .select({ mediaId, position })
      .from(mediaChunks)
      .where(
        and(notInArray(mediaId, db.select({ id: media.id }).from(media)), notInArray(mediaId, [...arriving])),
      )
      .orderBy(desc(mediaId))
      .limit(1)
      .get();
    if (stray) db.delete(mediaChunks).where(chunkAt(stray.mediaId, stray.position)).run();
    return stray !== undefined;
  }

  async function sweep(): Promise<void> {
    if (isSweeping) return;
    isSweeping = true;
    try {
      do await wait(SWEEP_PAUSE_MS, null, { ref: false });
      while (db.$client.open && deleteOneStray());
    } catch (error) {
      onError(error);
    }
    isSweeping = false;
  }

  async function store(id: string, pieces: AsyncIterable<Buffer>): Promise<number> {
    const chunk = Buffer.alloc(CHUNK_BYTES);
    let [count, filled] = [0, 0];
    const write = (): void => {
      requireRoomForMedia({ db, hosted }, filled);
      db.insert(mediaChunks)
        .values({ mediaId: id, position: count++, bytes: chunk.subarray(0, filled) })
        .run();
    };
    for await (const piece of pieces) {
      for (let at = 0; at < piece.length;) {
        const copied = piece.copy(chunk, filled, at);
        at += copied;
        filled += copied;
        if (filled < CHUNK_BYTES) break;
        write();
        filled = 0;
        await nextTurn();
      }
    }
    const size = count * CHUNK_BYTES + filled;
    if (filled > 0) write();
    return size;
  }

  function open(id: string, size: number): StoredFile {
    let last: { at: number; bytes: Buffer } | undefined;
    async function* pieces(start: number, end: number): AsyncGenerator<Buffer> {
      for (let at = Math.floor(start / CHUNK_BYTES); at * CHUNK_BYTES < end; at++) {
        if (last?.at !== at) {
          await nextTurn();
          const row = db.select({ bytes }).from(mediaChunks).where(chunkAt(id, at)).get();
          if (!row) throw new Problem(404, "video_not_found", "The video has been deleted.");
          last = { at, bytes: row.bytes };
        }
        yield last.bytes.subarray(Math.max(0, start - at * CHUNK_BYTES), end - at * CHUNK_BYTES);
      }
    }
    async function read(start: number, end: number): Promise<Buffer> {
      const parts = [];
      for await (const part of pieces(start, Math.min(end, size))) parts.push(part);
      return Buffer.concat(parts);
    }
    return { size, tag: id, pieces, read };
  }

  // What a crash in mid-upload left.
  void sweep();

  return {
    open,
    sweep: () => void sweep(),
    async receive(pieces, keep) {
      if (arriving.size >= MAX_UPLOADS)
        throw new Problem(
          429,
          "too_many_uploads",
          `${MAX_UPLOADS} videos are on their way. Wait until one is in.`,
          {
            retryAfterSeconds: 10,
          },
        );
      const id = machine.newId();
      arriving.add(id);
      try {
        return await keep(id, await store(id, pieces));
      } finally {
        arriving.delete(id);
        void sweep();
      }
    },
  };
}
