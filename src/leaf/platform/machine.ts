import { randomInt, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { uptime } from "node:os";
import type { Random } from "#domain/random.ts";

/** All that a venue takes from the box it runs on, so that tests can step its time and reboot it. */
export interface Machine {
  /** Null where the system gives none. */
  bootId: string | null;
  wallMs: () => number;
  /** Shared by every process of one boot. Stands still while the machine sleeps. */
  monotonicMs: () => number;
  /** Grows by the length of each sleep. */
  sleptMs: () => number;
  newId: () => string;
  random: Random;
}

function readBootId(): string | null {
  try {
    return readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
  } catch {
    return null;
  }
}

export function thisMachine(): Machine {
  const monotonicMs = (): number => Number(process.hrtime.bigint() / 1_000_000n);
  return {
    bootId: readBootId(),
    wallMs: Date.now,
    monotonicMs,
    // Uptime counts sleep and ignores the wall clock, so a corrected time is never taken for a sleep.
    sleptMs: () => Math.round(uptime() * 1000) - monotonicMs(),
    newId: randomUUID,
    random: (below) => randomInt(below),
  };
}
