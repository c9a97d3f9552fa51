import { readSync } from "node:fs";
import { errorCode } from "../plain-error.ts";
import { withHandle } from "./backup/disk.ts";

// The sizes and offsets are those of SQLite's write-ahead log: https://sqlite.org/fileformat2.html#walformat
const HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const BIG_ENDIAN_MAGIC = 0x377f0683;
const USUAL_PAGE_BYTES = 4096;

type Sum = readonly [number, number];

function checksum(bytes: Buffer, [first, second]: Sum, isLittleEndian: boolean): Sum {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at < bytes.length; at += 8) {
    first = (first + words.getInt32(at, isLittleEndian) + second) | 0;
    second = (second + words.getInt32(at + 4, isLittleEndian) + first) | 0;
  }
  return [first, second];
}

const sumAt = (bytes: Buffer, at: number): Sum => [bytes.readInt32BE(at), bytes.readInt32BE(at + 4)];
const isSame = (one: Sum, other: Sum): boolean => one[0] === other[0] && one[1] === other[1];

/** Where the log breaks, if a flushed commit lies at or beyond that place. */
function findBreak(handle: number): string | undefined {
  const header = Buffer.alloc(HEADER_BYTES);
  if (readSync(handle, header, 0, HEADER_BYTES, 0) < HEADER_BYTES) return undefined;
  const isBigEndian = header.readUInt32BE(0) === BIG_ENDIAN_MAGIC;
  const pageBytes = header.readUInt32BE(8);
  let sum = sumAt(header, 24);
  const isHeaderSound = pageBytes > 0 && isSame(checksum(header.subarray(0, 24), [0, 0], !isBigEndian), sum);
  // A bad header says nothing, so the frames are read as Felt usually writes them.
  const isLittleEndian = !(isHeaderSound && isBigEndian);
  const frame = Buffer.alloc(FRAME_HEADER_BYTES + (isHeaderSound ? pageBytes : USUAL_PAGE_BYTES));
  let brokenAt = isHeaderSound ? undefined : 0;
  let isAfterCommit = false;

  for (
    let at = HEADER_BYTES;
    readSync(handle, frame, 0, frame.length, at) === frame.length;
    at += frame.length
  ) {
    // A log is written over from its start, with new salts, so older frames lie beyond its end.
    const isCurrent = isHeaderSound ? frame.compare(header, 16, 24, 8, 16) === 0 : frame.readUInt32BE(0) > 0;
    const [head, page, stored] = [frame.subarray(0, 8), frame.subarray(FRAME_HEADER_BYTES), sumAt(frame, 16)];
    const follows =
      isCurrent && isSame(checksum(page, checksum(head, sum, isLittleEndian), isLittleEndian), stored);
    // SQLite writes on from a commit only once that is flushed, so no power cut can have torn what came before.
    if (follows && isAfterCommit && brokenAt !== undefined) return `${header.toString("hex")} ${brokenAt}`;
    if (!follows) brokenAt ??= at;
    [sum, isAfterCommit] = [stored, isCurrent && frame.readUInt32BE(4) > 0];
  }
  return undefined;
}

/**
 * SQLite takes any bad frame for the torn end that a power cut leaves, and drops every commit after it without a word.
 * Damage to the very last commit cannot be told from such an end.
 */
export function isLogDamaged(log: string): boolean {
  try {
    const found = withHandle(log, "r", findBreak);
    // A log that another process is writing can seem broken, but not twice in one place.
    return found !== undefined && found === withHandle(log, "r", findBreak);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return false;
    throw error;
  }
}
