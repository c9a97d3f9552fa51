import { fromAbsolute, toCalendarDate } from "@internationalized/date";
import type { Retention } from "#contract/backups.ts";
import { sumOf } from "#domain/lists.ts";
import { newestFirst, type BackupFile } from "#leaf/platform/storage/backup/names.ts";

/** Of those made before an upgrade, and again of those that a restore replaced. */
const TURNING_POINTS_KEPT = 3;

const ownIn = (files: BackupFile[], key: string): BackupFile[] =>
  newestFirst(files.filter(({ venueKey }) => venueKey === key));

function lastOfEach(
  files: BackupFile[],
  periods: number,
  periodOf: (file: BackupFile) => string,
): BackupFile[] {
  const last = new Map<string, BackupFile>();
  for (const file of files) if (!last.has(periodOf(file))) last.set(periodOf(file), file);
  return [...last.values()].slice(0, periods);
}

/**
 * What a place may drop. It counts only the days and months that have a backup, so that neither a closed season nor a
 * wrong date empties it. `justMade` stays even if a wrong date makes it look the oldest.
 */
export function expired(
  files: BackupFile[],
  venue: { key: string; timeZone: string },
  { latest, days, months }: Retention,
  justMade: string,
): BackupFile[] {
  const own = ownIn(files, venue.key);
  const dateOf = ({ atMs }: BackupFile): string =>
    toCalendarDate(fromAbsolute(atMs, venue.timeZone)).toString();
  const kept = new Set([
    own.find(({ isVerified }) => isVerified),
    ...own.slice(0, latest),
    ...lastOfEach(own, days, dateOf),
    ...lastOfEach(own, months, (file) => dateOf(file).slice(0, 7)),
    ...["upgrade", "replaced"].flatMap((kind) =>
      own.filter(({ reason }) => reason === kind).slice(0, TURNING_POINTS_KEPT),
    ),
  ]);
  return own.filter((file) => !kept.has(file) && file.name !== justMade);
}

/** What a hosted venue's folder has no room for, whichever venue it is of. The last good one stays. */
export function beyondLimit(files: BackupFile[], most: number): BackupFile[] {
  const all = newestFirst(files);
  const lastGood = all.find(({ isVerified }) => isVerified);
  return all.filter((file) => file !== lastGood).slice(lastGood ? most - 1 : most);
}

/** The oldest that together free this much, and never the newest or the last good one. None, if they are too few. */
export function toMakeRoom(files: BackupFile[], venueKey: string, bytes: number): BackupFile[] {
  const own = ownIn(files, venueKey);
  const lastGood = own.find(({ isVerified }) => isVerified);
  const going: BackupFile[] = [];
  const isEnough = (): boolean => sumOf(going, (file) => file.bytes) >= bytes;
  for (const file of own.slice(1).reverse()) if (file !== lastGood && !isEnough()) going.push(file);
  return isEnough() ? going : [];
}
