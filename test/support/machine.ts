import { randomUUID } from "node:crypto";
import { seededRandom } from "#domain/random.ts";

/** A box whose clocks move only when a test moves them. */
export function fakeMachine({ seed = 1, now = "2026-03-03T18:00:00Z" } = {}) {
  let [wallMs, monotonicMs, sleptMs] = [Date.parse(now), 500_000, 0];
  const machine = {
    bootId: randomUUID(),
    wallMs: () => wallMs,
    monotonicMs: () => monotonicMs,
    sleptMs: () => sleptMs,
    newId: randomUUID,
    random: seededRandom(seed),
    pass(ms) {
      wallMs += ms;
      monotonicMs += ms;
    },
    stepWallClock(ms) {
      wallMs += ms;
    },
    sleep(ms) {
      wallMs += ms;
      sleptMs += ms;
    },
    reboot(downMs) {
      wallMs += downMs;
      [monotonicMs, sleptMs] = [20_000, 0];
      machine.bootId = randomUUID();
    },
  };
  return machine;
}
