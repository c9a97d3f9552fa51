import { basename } from "node:path";
import type { BackupProgress, BackupReason } from "#contract/backups.ts";
import { localBackups, venueKeyOf } from "#leaf/platform/storage/backup/names.ts";
import type { Scope } from "./dependencies.ts";
import { momentOf } from "./files/back-up.ts";
import { doubtful } from "./files/verify.ts";
import { runJob } from "./jobs.ts";
import { beyondLimit, expired } from "./retention.ts";
import { nextDailyMs, owedAtStart, settingsOf } from "./schedule.ts";
import { ownStore } from "./stores/folder.ts";

const RETRY_MS = 15 * 60_000;
/** Prizes are paid after the last hand. Once that has been quiet this long, it gets a backup too. */
const SETTLED_MS = 5 * 60_000;

/** Makes the backups in the data folder, one at a time. All that are asked for meanwhile come to one more. */
export interface Maker {
  /** Settles once it is made, or has failed. */
  makeNow: (reason?: BackupReason) => Promise<void>;
  /** Asks for the daily one, or for one that failed, if it is due. */
  look: () => void;
  progress: () => BackupProgress | null;
  fault: () => string | null;
}

export function createMaker(scope: Scope, onMade: () => void): Maker {
  const { dataDir, version, machine, time, venue, closing, announce } = scope;
  let progress: BackupProgress | null = null;
  let fault: string | null = null;
  let asked: BackupReason | undefined;
  let failed: { reason: BackupReason; retryMs: number } | undefined;
  let settledMs = Infinity;
  let draining = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  closing.addEventListener("abort", () => clearTimeout(timer));

  function show(now: BackupProgress | null): void {
    progress = now;
    announce(now === null);
  }

  async function make(reason: BackupReason): Promise<void> {
    const order = { dataDir, reason, version, moment: momentOf(machine) };
    const { file, doubts } = await runJob(scope.threads, "makeBackup", order, closing, show);
    fault =
      doubts.length > 0 ? doubtful("The last backup is a true copy, but the venue's data", doubts) : null;
    const own = { key: venueKeyOf(venue.get().id), timeZone: venue.get().timeZone };
    for (const { name } of expired(localBackups(dataDir), own, settingsOf(scope).retention, basename(file)))
      await ownStore(dataDir).remove(name);
    for (const { name } of beyondLimit(localBackups(dataDir), scope.hosted?.limits.backups ?? Infinity))
      await ownStore(dataDir).remove(name);
  }

  async function drain(): Promise<void> {
    for (let reason = asked; reason && !closing.aborted; reason = asked) {
      [asked, failed, settledMs] = [undefined, undefined, Infinity];
      show({ step: "copying", percent: 0 });
      try {
        await make(reason);
      } catch (error) {
        fault = `The last backup failed. ${scope.sentenceFor(error)}`;
        failed = { reason, retryMs: time.nowMs() + RETRY_MS };
      }
    }
    show(null);
    onMade();
  }

  function start(reason: BackupReason): void {
    clearTimeout(timer);
    [timer, asked] = [undefined, reason];
    if (!progress) scope.track((draining = drain()));
  }

  function makeSoon(reason: BackupReason | undefined): void {
    if (!reason || timer || closing.aborted) return;
    timer = setTimeout(start, scope.waitMs, reason).unref();
    announce();
  }

  scope.tournaments.watch(({ before, after }) => {
    if (after.stage !== "completed") return;
    if (before.stage === "completed") settledMs = time.nowMs() + SETTLED_MS;
    else makeSoon("tournament");
  });
  makeSoon(owedAtStart(scope));

  return {
    makeNow(reason = "manual") {
      start(reason);
      return draining;
    },
    look() {
      if (progress || timer) return;
      if (failed) makeSoon(failed.retryMs <= time.nowMs() ? failed.reason : undefined);
      else if (settledMs <= time.nowMs()) makeSoon("tournament");
      else if (nextDailyMs(scope) <= machine.wallMs()) makeSoon("daily");
    },
    progress: () => progress ?? (timer ? { step: "waiting", percent: 0 } : null),
    fault: () => fault,
  };
}
