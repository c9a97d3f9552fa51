import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { Problem } from "../http/problem.ts";
import { errorCode } from "../plain-error.ts";
import { databaseFile, tryClaimDataFolder } from "./data-folder.ts";

// The fence is a number in a hosted venue's folder. Only the process that was given that number may commit. It is a
// file of its own, so that no backup carries it, and it takes no server to read.

const fenceFile = (dataDir: string): string => join(dataDir, "fence");

export function readFence(dataDir: string): number {
  try {
    return Number(readFileSync(fenceFile(dataDir), "utf8")) || 0;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return 0;
    throw error;
  }
}

export function requireFence(dataDir: string, fence: number): void {
  if (readFence(dataDir) !== fence)
    throw new Problem(
      503,
      "venue_moving",
      "The venue is moving to another server. Nothing was changed. Try again in a minute.",
      {
        retryAfterSeconds: 1,
      },
    );
}

function isBeingWritten(dataDir: string): boolean {
  const sqlite = new Sqlite(databaseFile(dataDir), { timeout: 0 });
  try {
    sqlite.exec("BEGIN IMMEDIATE; ROLLBACK");
    return false;
  } catch (error) {
    // Any other fault is explained when the venue is opened.
    return errorCode(error).startsWith("SQLITE_BUSY");
  } finally {
    sqlite.close();
  }
}

/**
 * Shuts out every lower number. True once no commit of theirs can follow. It is false while one of them is in the
 * middle of a commit or a restore, and for good if a higher number stands.
 */
export function raiseFence(dataDir: string, fence: number): boolean {
  const claim = tryClaimDataFolder(dataDir);
  if (!claim) return false;
  try {
    const standing = readFence(dataDir);
    if (standing > fence) return false;
    if (standing < fence) {
      writeFileSync(`${fenceFile(dataDir)}.new`, String(fence));
      renameSync(`${fenceFile(dataDir)}.new`, fenceFile(dataDir));
    }
    return !isBeingWritten(dataDir);
  } finally {
    claim.release();
  }
}
