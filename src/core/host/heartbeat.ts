import { statfsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { HostReport } from "#contract/core/hosting.ts";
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
/** No request waits longer than this for PostgreSQL. */
const CATCH_UP_MS = 2000;

export interface News {
  claimed: string[];
  due: Due[];
}

/** All that a host says to PostgreSQL and hears from it, in one transaction every few seconds. */
export interface Heartbeat {
  /** The first beat, which rejects if it fails. */
  start: () => Promise<void>;
  /** Kept until a beat has saved it. */
  say: (venueId: string, standing: Standing) => void;
  catchUp: () => Promise<void>;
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
  let [running, next]: (Promise<void> | undefined)[] = [];
  let [begunAtMs, heardAtMs, steadyAtMs] = [-Infinity, Infinity, 0];
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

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

  async function beat(): Promise<void> {
    begunAtMs = performance.now();
    const now = report();
    const standings = [...unsaid];
    const news = await db.asPlatform(async (tx) => {
      // After a silence of its own it cannot tell who else is silent.
      if (performance.now() - heardAtMs > leaseMs / 2) steadyAtMs = performance.now() + leaseMs;
      await renewLease(tx, scope, now);
      await saveStandings(tx, scope, standings);
      await shareVenues(tx, scope, lodgers().ids());
      return {
        claimed: await claimVenues(tx, scope, performance.now() >= steadyAtMs),
        due: await dueVenues(tx, scope),
      };
    });
    heardAtMs = performance.now();
    for (const [venueId, standing] of standings) if (unsaid.get(venueId) === standing) unsaid.delete(venueId);
    await db.asPlatform(directory.refresh);
    // What has closed since is not due merely because it was open.
    onNews({ ...news, due: news.due.filter(({ venueId }) => unsaid.get(venueId)?.state !== "resting") });
  }

  /** Resolves after a beat that began after the call. */
  function beatSoon(): Promise<void> {
    return (next ??= (async () => {
      await running;
      await sleep(Math.max(0, begunAtMs + SHORTEST_GAP_MS - performance.now()));
      next = undefined;
      if (!isStopped) await (running = beat().catch(onError));
    })());
  }

  return {
    say,
    async start() {
      const first = beat();
      running = first.catch(() => undefined);
      await first;
      timer = setInterval(() => void beatSoon(), leaseMs / BEATS_IN_A_LEASE);
    },
    catchUp: () => Promise.race([beatSoon(), sleep(CATCH_UP_MS, undefined, { ref: false })]),
    async stop(first) {
      isStopped = true;
      clearInterval(timer);
      await first();
      await running;
      await db
        .asPlatform(async (tx) => {
          await saveStandings(tx, scope, [...unsaid]);
          await tx.run("DELETE FROM hosts WHERE id = $1", [self.id]);
        })
        .catch(onError);
    },
  };
}
