import { and, desc, eq, max } from "drizzle-orm";
import { DEFAULT_RETENTION, type BackupReason, type BackupSettings } from "#contract/backups.ts";
import { nextTimeOfDay } from "#domain/structures/forecast/time-of-day.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { localBackups, venueKeyOf, type BackupFile } from "#leaf/platform/storage/backup/names.ts";
import { journal } from "#leaf/platform/storage/tables.ts";
import { tournamentTable } from "../tournaments/index.ts";
import type { Scope } from "./dependencies.ts";
import { RESTORED } from "./files/renew.ts";
import { backupSettings } from "./tables.ts";

const DEFAULT_SETTINGS: BackupSettings = { dailyTime: "06:00", retention: DEFAULT_RETENTION };
/** Backups that would share a second are named a little later. */
const SLACK_MS = 60_000;

export function settingsOf({ db }: Scope): BackupSettings {
  const { dailyTime, retention } = db.select().from(backupSettings).get() ?? DEFAULT_SETTINGS;
  return { dailyTime, retention };
}

export function saveSettings(scope: Scope, change: Change, after: BackupSettings): void {
  recordEdit(change, { kind: "backupSettings", id: scope.venue.get().id, before: settingsOf(scope), after });
  scope.db
    .insert(backupSettings)
    .values({ id: 1, ...after })
    .onConflictDoUpdate({ target: backupSettings.id, set: after })
    .run();
}

/** This venue's own, newest first. Not what a restore replaced, nor any that a wrong clock dated in the future. */
export function currentBackups({ dataDir, venue, machine }: Scope): BackupFile[] {
  const [key, latestMs] = [venueKeyOf(venue.get().id), machine.wallMs() + SLACK_MS];
  return localBackups(dataDir).filter(
    ({ venueKey, reason, atMs }) => venueKey === key && reason !== "replaced" && atMs <= latestMs,
  );
}

/** In the past, if the box was off at the time. */
export function nextDailyMs(scope: Scope): number {
  const { db, venue, machine } = scope;
  const foundedMs = db.select().from(journal).orderBy(journal.position).limit(1).get()?.atMs ?? 0;
  const lastMs = currentBackups(scope)[0]?.atMs ?? foundedMs;
  if (lastMs > machine.wallMs() + SLACK_MS) return machine.wallMs();
  return nextTimeOfDay(settingsOf(scope).dailyTime, lastMs, venue.get().timeZone);
}

/** When the daily backup next has something new to hold; null if nothing has happened since the last one. */
export function nextNeededMs(scope: Scope): number | null {
  const changedMs = scope.db.select().from(journal).orderBy(desc(journal.position)).limit(1).get()?.atMs ?? 0;
  return changedMs >= (currentBackups(scope)[0]?.atMs ?? 0) + 1000 ? nextDailyMs(scope) : null;
}

/** What happened too shortly before Felt last stopped to have had its backup. */
export function owedAtStart(scope: Scope): BackupReason | undefined {
  const { db, venue } = scope;
  const backups = currentBackups(scope);
  const restore = db
    .select()
    .from(journal)
    .where(and(eq(journal.stream, `venue:${venue.get().id}`), eq(journal.type, RESTORED)))
    .orderBy(desc(journal.position))
    .get();
  const finish = db
    .select({ atMs: max(tournamentTable.finishedAtMs) })
    .from(tournamentTable)
    .where(eq(tournamentTable.stage, "completed"))
    .get();
  // A name holds whole seconds.
  const isOwed = (atMs: number | null | undefined): boolean =>
    typeof atMs === "number" && atMs >= (backups[0]?.atMs ?? 0) + 1000;
  return isOwed(restore?.atMs) ? "restored" : isOwed(finish?.atMs) ? "tournament" : undefined;
}
