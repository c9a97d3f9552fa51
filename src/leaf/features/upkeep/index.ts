import type { Report } from "#contract/core/journal.ts";
import type { HealthReport } from "#contract/upkeep.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import { DATA_FORMAT } from "#leaf/platform/storage/migrations.ts";
import { syncCheckOf } from "../link/index.ts";
import { checksOf } from "./checks.ts";
import type { Dependencies } from "./dependencies.ts";
import { supportBundle } from "./support-bundle.ts";

const LOOK_EVERY_MS = 2000;

export interface Upkeep {
  /** For Core. */
  brief: () => Omit<Report, "position">;
  pulse: () => void;
  addRoutes: (router: Router) => void;
}

export function createUpkeep(dependencies: Dependencies): Upkeep {
  const { db, machine, topics, release, disk, faults, screens, backups, network } = dependencies;
  const startedMs = machine.monotonicMs();
  let lookedMs = startedMs;
  const pragma = (name: string): number => db.$client.pragma(name, { simple: true }) as number;

  function report(): HealthReport {
    const readings = {
      nowMs: machine.wallMs(),
      runningMs: machine.monotonicMs() - startedMs,
      backups: backups.summary(),
      disk: disk.look(),
      screens: screens.all(),
      network: network.summary(),
      sync: syncCheckOf(dependencies.link.status().core),
      faults: faults.all(),
      hostedAt: dependencies.hosted?.url,
    };
    return {
      at: instant(readings.nowMs),
      startedAt: instant(readings.nowMs - readings.runningMs),
      ...release,
      dataFormat: DATA_FORMAT,
      checks: checksOf(readings),
      lastGoodBackupAt: readings.backups.lastGood?.at ?? null,
      disk: { ...readings.disk, dataBytes: pragma("page_count") * pragma("page_size") },
      screens: {
        paired: readings.screens.length,
        online: readings.screens.filter(({ link }) => link !== "offline").length,
      },
    };
  }

  topics.define("health", () => {
    const { disk: room, checks } = report();
    return { disk: room.state, hasFault: checks.some(({ state }) => state === "fault") };
  });

  return {
    brief: () => ({
      version: release.version,
      running: dependencies.tournaments.unfinished().filter(({ stage }) => stage === "playing").length,
      checks: report().checks.map(({ id, state }) => ({ id, state })),
    }),
    pulse() {
      if (machine.monotonicMs() - lookedMs < LOOK_EVERY_MS) return;
      lookedMs = machine.monotonicMs();
      // A box gives up its spare room in time. A quota is read only when asked for.
      if (!dependencies.hosted) disk.look();
      topics.changed("health");
    },
    addRoutes(router) {
      router.answer("GET /health/report", report);
      router.download("GET /health/support-bundle", () => {
        const now = report();
        return {
          bytes: `${JSON.stringify(supportBundle(dependencies, now), null, 2)}\n`,
          contentType: "application/json",
          name: `felt-support-${now.at.slice(0, 10)}.json`,
        };
      });
    },
  };
}
