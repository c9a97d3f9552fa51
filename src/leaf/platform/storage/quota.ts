import { statfsSync } from "node:fs";
import { refuse } from "#domain/refusal.ts";
import type { Platform } from "../index.ts";
import type { Database } from "./database.ts";
import type { Disk } from "./disk.ts";

const FULL_UNDER_BYTES = 2 ** 18;
const LOW_UNDER_SHARE = 0.1;

function usedBytes({ $client: sqlite }: Database): number {
  const pragma = (name: string): number => sqlite.pragma(name, { simple: true }) as number;
  return (pragma("page_count") - pragma("freelist_count")) * pragma("page_size");
}

/** The last tenth of a hosted venue's room is kept for play, so that no video ever stops a sale. */
export function requireRoomForMedia({ db, hosted }: Pick<Platform, "db" | "hosted">, bytes: number): void {
  if (hosted && usedBytes(db) + bytes > hosted.limits.dataBytes * (1 - LOW_UNDER_SHARE))
    refuse("no_room", "This hosted venue has no room for that file. Delete a video or some pictures first.");
}

/** A hosted venue's disk is its quota. It learns of the host's own only when that has less left. */
export function watchQuota(dataDir: string, db: Database, totalBytes: number): Disk {
  return {
    look() {
      const { bsize, bavail } = statfsSync(dataDir);
      const freeBytes = Math.max(0, Math.min(totalBytes - usedBytes(db), bsize * bavail));
      const isLow = freeBytes < totalBytes * LOW_UNDER_SHARE;
      return { freeBytes, totalBytes, state: freeBytes < FULL_UNDER_BYTES ? "full" : isLow ? "low" : "ok" };
    },
    noteFull: () => undefined,
    close: () => undefined,
  };
}
