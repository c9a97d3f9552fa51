import { createHash } from "node:crypto";
import { readSync, writeSync } from "node:fs";
import Sqlite from "better-sqlite3";
import type { BackupReason } from "#contract/backups.ts";
import { keepSmallCache } from "../cache.ts";
import { withHandle } from "./disk.ts";
import { UNKNOWN_VENUE, type Naming } from "./names.ts";

/** Part of the stored format: the one row of a table that only a backup has. */
export interface Manifest extends Naming {
  /** Of the Felt that made it. Null before an upgrade, when the data is an earlier version's. */
  version: string | null;
  format: number;
  journalLength: number;
}

export interface Occasion {
  atMs: number;
  reason: BackupReason;
  version: string | null;
}

/** Hears how far a long step has come, and may throw to stop it. */
export type OnProgress = (done: number, total: number) => void;

export const MANIFEST_TABLE = "backup_manifest";

const BLANK = "0".repeat(64);
const PIECE_BYTES = 2 ** 20;

export function venueIn(sqlite: Sqlite.Database): Naming["venue"] {
  return sqlite.prepare<[], Naming["venue"]>("SELECT id, name FROM venue").get() ?? UNKNOWN_VENUE;
}

export const journalLengthOf = (sqlite: Sqlite.Database): number =>
  sqlite.prepare("SELECT coalesce(max(position), 0) FROM journal").pluck().get() as number;

export interface Seal {
  manifest: Manifest;
  digest: string;
  /** Of the page that holds the row. */
  pageStart: number;
  pageBytes: number;
}

/** Null for a database that is not a backup. */
export function sealOf(sqlite: Sqlite.Database): Seal | null {
  const page = sqlite
    .prepare("SELECT rootpage FROM sqlite_schema WHERE name = ?")
    .pluck()
    .get(MANIFEST_TABLE);
  if (typeof page !== "number") return null;
  const row = sqlite.prepare(`SELECT digest, manifest FROM ${MANIFEST_TABLE}`).raw().get();
  const [digest, manifest] = row as [string, string];
  const pageBytes = sqlite.pragma("page_size", { simple: true }) as number;
  return { manifest: JSON.parse(manifest) as Manifest, digest, pageStart: (page - 1) * pageBytes, pageBytes };
}

function offsetOfDigest(handle: number, { digest, pageStart, pageBytes }: Seal): number {
  const page = Buffer.alloc(pageBytes);
  readSync(handle, page, 0, pageBytes, pageStart);
  // The row is at the page's end, and the manifest follows the digest.
  return pageStart + page.lastIndexOf(`${digest}{`);
}

/** SHA-256 of every byte of the file, with zeros where the digest itself stands. */
function digestOf(handle: number, offset: number, onBytes?: (done: number) => void): string {
  const [hash, piece] = [createHash("sha256"), Buffer.alloc(PIECE_BYTES)];
  for (let at = 0, read; (read = readSync(handle, piece, 0, PIECE_BYTES, at)) > 0; at += read) {
    if (offset >= at && offset < at + read) piece.write(BLANK, offset - at);
    hash.update(piece.subarray(0, read));
    onBytes?.(at + read);
  }
  return hash.digest("hex");
}

/** Makes a fresh copy of a database a backup: one file, which says what it is and shows any later change. */
export function seal(file: string, occasion: Occasion, prepare?: (copy: Sqlite.Database) => void): Manifest {
  const copy = new Sqlite(file);
  let blank: Seal;
  try {
    keepSmallCache(copy);
    copy.pragma("journal_mode = MEMORY");
    copy.pragma("secure_delete = ON");
    prepare?.(copy);
    const format = copy.pragma("user_version", { simple: true }) as number;
    const manifest = { ...occasion, venue: venueIn(copy), format, journalLength: journalLengthOf(copy) };
    copy.exec(`DROP TABLE IF EXISTS ${MANIFEST_TABLE}`);
    copy.exec(`CREATE TABLE ${MANIFEST_TABLE} (digest TEXT NOT NULL, manifest TEXT NOT NULL) STRICT`);
    copy.prepare(`INSERT INTO ${MANIFEST_TABLE} VALUES (?, ?)`).run(BLANK, JSON.stringify(manifest));
    blank = sealOf(copy) as Seal;
  } finally {
    copy.close();
  }
  withHandle(file, "r+", (handle) => {
    const offset = offsetOfDigest(handle, blank);
    writeSync(handle, digestOf(handle, offset), offset);
  });
  return blank.manifest;
}

export function isUnbroken(file: string, found: Seal, onBytes?: (done: number) => void): boolean {
  return withHandle(
    file,
    "r",
    (handle) => digestOf(handle, offsetOfDigest(handle, found), onBytes) === found.digest,
  );
}
