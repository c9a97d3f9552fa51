import { statfsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { HostReport } from "#contract/core/hosting.ts";
import { coalesce } from "./coalesce.ts";
import type { Directory } from "./directory.ts";
import {
  claimVenues,
  dueVenues,
  renewLease,
  saveStandings,
  shareVenues,
  type Due,
  type Standing,
} from "./leases.ts";
import type { Lodgers } from "./lodgers.ts";
import type { Scope } from "./settings.ts";

const BEATS_IN_A_LEASE = 5;
/** Whatever names are asked for, PostgreSQL is asked no more often than this. */
const SHORTEST_GAP_MS = 100;

export interface News {
  claimed: string[];
  due: Due[];
}

/** All that a host says to PostgreSQL and hears from it, every few seconds. */
export interface Heartbeat {
  /** The first beat, which rejects if it fails. */
  start: () => Promise<void>;
  /** Kept until a beat has saved it. */
  say: (venueId: string, standing: Standing) => void;
  /** Reads the directory again. False if PostgreSQL has not answered in time. */
  catchUp: (patienceMs: number) => Promise<boolean>;
  /** Beats now. */
  hurry: () => void;
  /** Saves what is unsaid, and gives up the lease, so that the others need not wait for it to lapse. */
  stop: (first: () => Promise<void>) => Promise<void>;
}

interface Parts {
  directory: Directory;
  lodgers: () => Lodgers;
  onNews: (news: News) => void;
}

export function createHeartbeat(scope: Scope, { directory, lodgers, onNews }: Parts): Heartbeat {
  const { db, self, leaseMs, onError } = scope;
  const unsaid = new Map<string, Standing>();
  const lastSaid = new Map<string, Standing>();
  let [heardAtMs, steadyAtMs] = [Infinity, 0];
  let timer: NodeJS.Timeout | undefined;

  function say(venueId: string, standing: Standing): void {
    unsaid.set(venueId, standing);
    lastSaid.set(venueId, standing);
  }

  function report(): HostReport {
    const open = lodgers().all();
    let count = 0;
    for (const { entry, venue } of open) {
      const isPlaying = venue.activity.hasRunningClock();
      count += Number(isPlaying);
      const [state, epoch] = [isPlaying ? "playing" : "open", venue.epoch()] as const;
      const last = lastSaid.get(entry.venueId);
      if (last?.state !== state || last.epoch !== epoch)
        say(entry.venueId, { state, epoch, fault: null, fetched: null, wakeAt: null });
    }
    const { bsize, bavail } = statfsSync(scope.dir);
    return {
      open: open.length,
      playing: count,
      memoryBytes: process.memoryUsage.rss(),
      freeDiskBytes: bsize * bavail,
    };
  }

  /** After a silence of its own, it cannot tell who else is silent. */
  const wasSilent = (): boolean => performance.now() - heardAtMs > leaseMs / 2;
  const isSteady = (): boolean => !wasSilent() && performance.now() >= steadyAtMs;

  /** Apart from the beat, whose many steps take long on a busy machine. */
  async function renew(): Promise<void> {
    const now = report();
    await db.asPlatform((tx) => renewLease(tx, scope, now));
    if (wasSilent()) steadyAtMs = performance.now() + leaseMs;
    heardAtMs = performance.now();
  }

  async function beat(): Promise<void> {
    const standings = [...unsaid];
    const news = await db.asPlatform(async (tx) => {
      await saveStandings(tx, scope, standings);
      await shareVenues(tx, scope, lodgers().ids());
      return {
        claimed: await claimVenues(tx, scope, isSteady()),
        due: await dueVenues(tx, scope),
      };
    });
    for (const [venueId, standing] of standings) if (unsaid.get(venueId) === standing) unsaid.delete(venueId);
    await readings.run();
    // What has closed since is not due merely because it was open.
    onNews({ ...news, due: news.due.filter(({ venueId }) => unsaid.get(venueId)?.state !== "resting") });
  }

  const readings = coalesce(SHORTEST_GAP_MS, () => db.asPlatform(directory.refresh));
  const [renewals, beats] = [coalesce(0, renew), coalesce(SHORTEST_GAP_MS, beat)];

  return {
    say,
    async start() {
      await renewals.run();
      await beats.run();
      timer = setInterval(() => {
        for (const each of [renewals, beats]) each.run().catch(onError);
      }, leaseMs / BEATS_IN_A_LEASE);
    },
    catchUp: (patienceMs) =>
      Promise.race([
        readings.run().then(
          () => true,
          () => false,
        ),
        sleep(patienceMs, false, { ref: false }),
      ]),
    hurry: () => void (timer && beats.run().catch(onError)),
    async stop(first) {
      clearInterval(timer);
      timer = undefined;
      await first();
      await Promise.all([renewals.finished(), beats.finished()]);
      await db
        .asPlatform(async (tx) => {
          await saveStandings(tx, scope, [...unsaid]);
          await tx.run("DELETE FROM hosts WHERE id = $1", [self.id]);
        })
        .catch(onError);
    },
  };
}
