import { readSync, statSync } from "node:fs";
import { errorCode, PlainError } from "#leaf/platform/plain-error.ts";
import { withHandle } from "#leaf/platform/storage/backup/disk.ts";
import { APPLICATION_ID, DATA_FORMAT } from "#leaf/platform/storage/migrations.ts";

const HEADER_BYTES = 100;
const SIGNATURE = Buffer.from("SQLite format 3\0");

function readHeader(file: string, subject: string): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  try {
    if (!statSync(file).isFile()) throw new PlainError(`${subject} is not a file.`);
    return header.subarray(
      0,
      withHandle(file, "r", (handle) => readSync(handle, header)),
    );
  } catch (error) {
    if (error instanceof PlainError) throw error;
    throw new PlainError(
      errorCode(error) === "ENOENT" ? `There is no file ${file}.` : `Felt cannot read ${file}.`,
    );
  }
}

/** A database that was copied in mid-use, with its latest changes in a second file. */
export const hasLog = (file: string): boolean =>
  (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0) > 0;

/** Refuses what the first bytes give away. Returns whether it is a working database, as no backup is. */
export function checkHeader(file: string, subject: string): boolean {
  const header = readHeader(file, subject);
  const cutShort = new PlainError(`${subject} is cut short, as if its copying had been broken off.`);
  if (header.length === 0) throw new PlainError(`${subject} is empty.`);
  if (/^(504b0304|1f8b)/.test(header.toString("hex")))
    throw new PlainError(
      `${subject} is not a Felt backup but a packed file; if there is a backup inside, unpack it first.`,
    );
  const isSqlite = SIGNATURE.subarray(0, header.length).equals(header.subarray(0, SIGNATURE.length));
  if (isSqlite && header.length < HEADER_BYTES) throw cutShort;
  // The offsets are those of SQLite's file format.
  const isWorking = header[18] === 2;
  if (isSqlite && isWorking && hasLog(file)) return true;
  if (!isSqlite || header.readUInt32BE(68) !== APPLICATION_ID)
    throw new PlainError(`${subject} is not a Felt backup.`);
  requireReadable(header.readUInt32BE(60), subject);
  const pageBytes = header.readUInt16BE(16) === 1 ? 65_536 : header.readUInt16BE(16);
  if (statSync(file).size < header.readUInt32BE(28) * pageBytes) throw cutShort;
  return isWorking;
}

export function requireReadable(format: number, subject: string): void {
  if (format > DATA_FORMAT)
    throw new PlainError(
      `${subject} is from a newer version of Felt (format ${format}, where this one reads up to ${DATA_FORMAT}); upgrade Felt to open it.`,
    );
}
