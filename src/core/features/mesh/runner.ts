import { setTimeout as sleep } from "node:timers/promises";
import type { MeshReport } from "#contract/core/mesh-admin.ts";
import { runPass, type PassOptions } from "./pass.ts";
import type { Scope } from "./settings.ts";

const [LOCK_RETRY_MS, HEARTBEAT_MS] = [250, 10_000];

/** Waits its turn among all workers and commands. The lock ends with its connection, so a crash frees it. */
export async function passInTurn(
  scope: Scope,
  options: PassOptions,
  stopped?: AbortSignal,
): Promise<MeshReport> {
  for (;;) {
    stopped?.throwIfAborted();
    const report = await scope.db.asPlatform(async (tx) => {
      if (!(await tx.row("SELECT WHERE pg_try_advisory_xact_lock(hashtext('felt mesh'))"))) return null;
      const checkLock = (): Promise<unknown> => tx.run("SELECT");
      // PostgreSQL ends a transaction that is idle for long.
      const heartbeat = setInterval(() => void checkLock().catch(() => undefined), HEARTBEAT_MS);
      return runPass(scope, options, checkLock).finally(() => clearInterval(heartbeat));
    });
    if (report) return report;
    await sleep(LOCK_RETRY_MS);
  }
}

export interface Runner {
  /** Resolves after a pass that began after this call; calls share one. It takes Core's own changes, and these steps. */
  sync: (approvedIds?: string[]) => Promise<void>;
  isBusy: () => boolean;
  /** Resolves when no pass is under way or asked for. */
  idle: () => Promise<void>;
}

export function createRunner(scope: Scope, stopped: AbortSignal): Runner {
  let next: { approved: Set<string>; done: Promise<void> } | null = null;
  let [latest, passes] = [Promise.resolve(), 0];

  async function run(approved: Set<string>): Promise<void> {
    next = null;
    try {
      await passInTurn(
        scope,
        { takes: ({ id, reason }) => reason === "change" || approved.has(id) },
        stopped,
      );
    } catch (error) {
      if (!stopped.aborted) scope.onError(error);
    } finally {
      passes--;
    }
  }

  return {
    sync(approvedIds = []) {
      if (!next) {
        const approved = new Set<string>();
        passes++;
        latest = latest.then(() => run(approved));
        next = { approved, done: latest };
      }
      for (const id of approvedIds) next.approved.add(id);
      return next.done;
    },
    isBusy: () => passes > 0,
    idle: () => latest,
  };
}
