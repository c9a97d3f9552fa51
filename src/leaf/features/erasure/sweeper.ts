import { eq, ne } from "drizzle-orm";
import type { ErasuresView } from "#contract/erasure.ts";
import { isDiskFull } from "#leaf/platform/plain-error.ts";
import type { Dependencies } from "./dependencies.ts";
import { stepsToSweep, type Step } from "./scrub/sweep-file.ts";
import { erasures, type Stage } from "./tables.ts";

/** The longest that one pulse keeps the desk waiting, give or take a step. */
const SLICE_MS = 20;
const RETRY_MS = 15 * 60_000;
/** A clock that somebody left running must not hold an erasure up for good. */
const LONGEST_WAIT_MS = 12 * 60 * 60_000;

/** Finishes erasures: in the database's file, its log and the backups. It takes up again after a restart. */
export interface Sweeper {
  /** Starts from the beginning, if any erasure is unfinished. */
  begin: () => void;
  pulse: () => void;
  status: () => Pick<ErasuresView, "sweep" | "fault">;
}

export function createSweeper({ db, time, topics, tournaments, backups, onError }: Dependencies): Sweeper {
  const sqlite = db.$client;
  let status: ReturnType<Sweeper["status"]> = { sweep: "done", fault: null };
  let steps: Generator<Step> | undefined;
  let next: Step | undefined;
  let [retryMs, overdueMs] = [Infinity, Infinity];
  let isPurging = false;

  function show(sweep: ErasuresView["sweep"], fault: string | null = null): void {
    if (sweep !== status.sweep || fault !== status.fault) topics.changed("erasures");
    status = { sweep, fault };
    retryMs = fault === null ? Infinity : time.nowMs() + RETRY_MS;
  }

  const advance = (from: Stage, stage: Stage): unknown =>
    db.update(erasures).set({ stage }).where(eq(erasures.stage, from)).run();

  /** False while a backup is reading the log. Waiting for that would stop the venue. */
  function emptyLog(): boolean {
    const patience = sqlite.pragma("busy_timeout", { simple: true }) as number;
    sqlite.pragma("busy_timeout = 0");
    try {
      return sqlite.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0;
    } finally {
      sqlite.pragma(`busy_timeout = ${patience}`);
    }
  }

  function begin(): void {
    const open = db.select().from(erasures).where(ne(erasures.stage, "done")).all();
    if (open.length === 0) return;
    steps = open.some(({ stage }) => stage === "erased") ? stepsToSweep(sqlite) : undefined;
    next = undefined;
    overdueMs = Math.min(overdueMs, time.nowMs() + LONGEST_WAIT_MS);
    show("database");
    emptyLog();
  }

  /** True once the file is clean. */
  function sweepSome(): boolean {
    const isClockRunning = tournaments.unfinished().some(({ clock }) => clock.state === "running");
    const until = performance.now() + SLICE_MS;
    while ((next ??= steps?.next().value as Step | undefined)) {
      const mustWait = next.isHeavy && isClockRunning && time.nowMs() < overdueMs;
      show(mustWait ? "waiting" : "database");
      if (mustWait || performance.now() > until) return false;
      next.take();
      next = undefined;
    }
    return emptyLog();
  }

  async function purge(): Promise<void> {
    advance("erased", "swept");
    overdueMs = Infinity;
    show("backups");
    isPurging = true;
    const fault = await backups.purge().finally(() => (isPurging = false));
    // Another erasure has begun meanwhile, or the venue has closed.
    if (status.sweep !== "backups" || !sqlite.open) return;
    if (fault === null) advance("swept", "done");
    show(fault === null ? "done" : "backups", fault);
  }

  function fail(error: unknown): void {
    onError(error);
    const cause = isDiskFull(error) ? "The box's disk is full." : "Something went wrong inside Felt.";
    show(status.sweep, cause);
  }

  return {
    begin,
    status: () => status,
    pulse() {
      if (status.sweep === "done") return;
      try {
        if (retryMs <= time.nowMs()) begin();
        if (status.fault !== null || status.sweep === "backups") return;
        if (sweepSome() && !isPurging) purge().catch(fail);
      } catch (error) {
        fail(error);
      }
    },
  };
}
