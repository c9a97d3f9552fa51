import { Refusal } from "#domain/refusal.ts";
import { countdownMs, levelNumberAt } from "#domain/tournament/clock/arithmetic.ts";
import { readClock } from "#domain/tournament/clock/reading.ts";
import { nextDueMs } from "#domain/tournament/due.ts";
import type { Interruption } from "#domain/tournament/clock/state.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Engine } from "./engine.ts";

export const PULSE_MS = 100;
/** A power cut may cost a clock 5 s at most, and that has to cover a late pulse and a slow flush too. */
const CHECKPOINT_MS = 3000;
const FAST_TICKS_UNDER_MS = 10_000;
const LARGEST_WALL_SLIP_MS = 3000;

/**
 * Does what time alone brings about: a timed start, level changes, cut-offs, checkpoints and ticks. No running
 * clock depends on it being punctual, because every command and view works the time out for itself. Returns the pulse to call.
 */
export function createTimekeeper(
  { time, machine, changes, topics, onError }: Platform,
  engine: Engine,
): () => void {
  const running = (): Tournament[] => engine.unfinished().filter(({ clock }) => clock.state === "running");
  let lastPulseMs = time.nowMs();
  let lastWallMs = machine.wallMs();
  let checkpointedMs = lastPulseMs;

  function interruptClocks(interruption: Interruption, atMs: number): void {
    changes.transact(null, (change) => {
      for (const { id } of running())
        engine.execute(change, id, { type: "interruptClock", ...interruption }, { nowMs: atMs });
      time.saveCheckpoint();
    });
  }

  function tick(tournament: Tournament, nowMs: number): void {
    const { levels } = tournament.settings;
    const now = readClock(tournament, nowMs);
    const [wasMs, leftMs] = [
      countdownMs(readClock(tournament, lastPulseMs), levels),
      countdownMs(now, levels),
    ];
    if (Math.ceil(wasMs / 1000) === Math.ceil(leftMs / 1000) && leftMs > FAST_TICKS_UNDER_MS) return;
    const topic = `tournaments/${tournament.id}`;
    const { state, position, remainingMs, extraBreakMs } = now;
    const level = levelNumberAt(levels, position);
    topics.tick(topic, () => ({ type: "tick", topic, state, level, position, remainingMs, extraBreakMs }));
  }

  /** Only as the start time goes by: a time typed in the past, a corrected date or a wake from sleep starts nothing. */
  function startThoseDue(nowMs: number, wallMs: number): void {
    if (Math.abs(wallMs - lastWallMs - (nowMs - lastPulseMs)) > LARGEST_WALL_SLIP_MS) return;
    for (const { id, stage, settings } of engine.unfinished()) {
      if (stage !== "registration" || !settings.clock.startsByItself || !settings.startsAt) continue;
      const startsAtMs = Date.parse(settings.startsAt);
      if (startsAtMs <= lastWallMs || startsAtMs > wallMs) continue;
      write(() => {
        try {
          changes.transact(null, (change) => engine.execute(change, id, { type: "start" }));
        } catch (error) {
          // With too few players it waits for the director, whose screen says so.
          if (!(error instanceof Refusal)) throw error;
        }
      });
    }
  }

  /** A full disk must not stop the other clocks. */
  function write(work: () => void): void {
    try {
      work();
    } catch (error) {
      onError(error);
    }
  }

  const { breakAtStart } = time;
  if (breakAtStart) {
    const { wallMs, steadyMs, wasRestored } = breakAtStart.checkpoint;
    interruptClocks({ cause: breakAtStart.cause, stoppedAtMs: wallMs, wasRestored }, steadyMs);
  } else time.saveCheckpoint();
  // A cut-off may have fallen while Felt was not running.
  for (const { id } of running())
    changes.transact(null, (change) => engine.execute(change, id, { type: "settle" }));

  return () => {
    const nowMs = time.nowMs();
    const sleptMs = time.takeSleepMs();
    if (sleptMs > 0) {
      write(() => {
        interruptClocks({ cause: "sleep", stoppedAtMs: machine.wallMs() - sleptMs }, nowMs);
      });
    }
    const tournaments = running();
    for (const tournament of tournaments) {
      if (nextDueMs(tournament, lastPulseMs) <= nowMs) {
        write(() =>
          changes.transact(null, (change) => engine.execute(change, tournament.id, { type: "settle" })),
        );
        topics.changed(`tournaments/${tournament.id}*`);
        topics.changed("lobby");
      }
      if (nowMs > lastPulseMs) tick(tournament, nowMs);
    }
    if (tournaments.length > 0 && nowMs - checkpointedMs >= CHECKPOINT_MS) {
      checkpointedMs = nowMs;
      write(time.saveCheckpoint);
    }
    const wallMs = machine.wallMs();
    startThoseDue(nowMs, wallMs);
    [lastPulseMs, lastWallMs] = [nowMs, wallMs];
  };
}
