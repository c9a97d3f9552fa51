import { setMaxListeners } from "node:events";
import type { BackupStatus } from "#contract/backups.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import { CallFailure } from "#leaf/platform/outbound/index.ts";
import { isDiskFull, PlainError } from "#leaf/platform/plain-error.ts";
import { createCopier } from "./copier.ts";
import type { Dependencies, Scope } from "./dependencies.ts";
import { createMaker } from "./maker.ts";
import { createPlaces } from "./places.ts";
import { createPurge } from "./purge.ts";
import { createRestores } from "./restores.ts";
import { addFileRoutes } from "./routes/files.ts";
import { backupView } from "./routes/parts.ts";
import { addPlaceRoutes } from "./routes/places.ts";
import { currentBackups, nextDailyMs, nextNeededMs, settingsOf } from "./schedule.ts";
import { DRIVE_ROOTS } from "./stores/drives.ts";

export type { BackupOptions, Confirmed } from "./dependencies.ts";
export { backUp, momentOf } from "./files/back-up.ts";
export { renewIfBackup } from "./files/renew.ts";
export { restoreFrom, swapIn } from "./files/restore.ts";
export { doubtful, verifyFile, verifyVenue, type Contents } from "./files/verify.ts";
export { jobs, runJob } from "./jobs.ts";

const WAIT_MS = 10_000;
const LOOK_EVERY_MS = 20_000;

/** What the health page says of backups. */
export interface BackupSummary {
  /** The newest that was verified. */
  lastGood: { at: string; bytes: number } | null;
  /** When one last reached a place other than the disk that holds the data. */
  lastOffBoxAt: string | null;
  /** A sentence for each place that is failing now. */
  faults: string[];
}

export interface Backups {
  summary: () => BackupSummary;
  /** One is being made, copied or checked. */
  isBusy: () => boolean;
  nextNeededMs: () => number | null;
  /** The names of the sticks, folders and buckets that hold copies. */
  placeNames: () => string[];
  /** Takes erased players out of the backups in the data folder. Gives what went wrong, as a sentence, or null. */
  purge: () => Promise<string | null>;
  pulse: () => void;
  close: () => Promise<void>;
  addRoutes: (router: Router) => void;
}

/** Where a host keeps a venue is the host's own business. */
export const withoutPaths = (sentence: string, dataDir: string): string =>
  sentence.replace(/; to go back to .*/, ".").replaceAll(dataDir, "this venue's folder");

export function createBackups(dependencies: Dependencies): Backups {
  const { time, topics, onError } = dependencies;
  const closing = new AbortController();
  // Any number of downloads and lists may be under way.
  setMaxListeners(0, closing.signal);
  const running = new Set<Promise<unknown>>();
  let [revision, lookMs] = [0, 0];

  const scope: Scope = {
    ...{ driveRoots: DRIVE_ROOTS, waitMs: WAIT_MS, lastRestore: null },
    ...dependencies,
    ...(dependencies.hosted && { driveRoots: null }),
    closing: closing.signal,
    track(work) {
      const tracked = work.catch(onError).finally(() => running.delete(tracked));
      running.add(tracked);
    },
    announce(isListChanged) {
      if (isListChanged) revision += 1;
      if (!closing.signal.aborted) topics.changed("backups");
    },
    sentenceFor(error) {
      if (error instanceof PlainError || error instanceof CallFailure)
        return dependencies.hosted ? withoutPaths(error.message, dependencies.dataDir) : error.message;
      onError(error);
      return isDiskFull(error)
        ? "The box's disk is full."
        : "Something went wrong inside Felt; its log says what.";
    },
  };
  const places = createPlaces(scope);
  const copier = createCopier(scope, places);
  const maker = createMaker(scope, copier.hurry);
  const restores = createRestores(scope);
  const purge = createPurge(scope, maker, restores);

  function status(): BackupStatus {
    const lastGood = currentBackups(scope).find(({ isVerified }) => isVerified);
    return {
      revision,
      settings: settingsOf(scope),
      lastGood: lastGood ? backupView(scope, lastGood) : null,
      nextDailyAt: instant(nextDailyMs(scope)),
      progress: maker.progress(),
      fault: maker.fault(),
      places: places.all().map(copier.view),
      hasFolders: scope.driveRoots !== null,
      canRestore: scope.reopen !== undefined,
      lastRestore: scope.lastRestore,
    };
  }
  topics.define("backups", status);

  return {
    summary() {
      const { lastGood, fault, places: all } = status();
      const copied = all.flatMap(({ isOffBox, lastCopiedAt }) => (isOffBox ? (lastCopiedAt ?? []) : []));
      return {
        lastGood: lastGood && { at: lastGood.at, bytes: lastGood.bytes },
        lastOffBoxAt: copied.sort().at(-1) ?? null,
        faults: [
          fault ?? [],
          ...all.map((place) => (place.fault ? `${place.name}: ${place.fault}` : [])),
        ].flat(),
      };
    },
    isBusy: () => running.size > 0 || maker.progress() !== null,
    nextNeededMs: () => nextNeededMs(scope),
    placeNames: () => places.all().map(({ name }) => name),
    purge() {
      const purged = purge();
      scope.track(purged);
      return purged;
    },
    pulse() {
      if (time.nowMs() < lookMs) return;
      lookMs = time.nowMs() + LOOK_EVERY_MS;
      for (const part of [maker, copier, restores]) part.look();
      // The command line may have made one.
      scope.announce();
    },
    async close() {
      closing.abort();
      while (running.size > 0) await Promise.all(running);
    },
    addRoutes(router) {
      for (const add of [addFileRoutes, addPlaceRoutes])
        add(router, { ...scope, places, copier, maker, restores, status });
    },
  };
}
