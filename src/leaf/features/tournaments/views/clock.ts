import type { PublicClock } from "#contract/clock-views.ts";
import { levelNumberAt } from "#domain/tournament/clock/arithmetic.ts";
import { readClock } from "#domain/tournament/clock/reading.ts";
import type { Tournament } from "#domain/tournament/state.ts";

export function publicClock(tournament: Tournament, nowMs: number): PublicClock {
  // A stopped clock keeps its own anchor, so the view stays the same until something happens.
  const clock = tournament.clock.state === "running" ? readClock(tournament, nowMs) : tournament.clock;
  const { settings, stage, pauseReason, shotClock } = tournament;
  return {
    clock: { ...clock, level: levelNumberAt(settings.levels, clock.position) },
    pauseReason,
    shotClock: stage === "playing" ? shotClock : null,
    warningSeconds: settings.clock.warningSeconds,
    startsAt: settings.startsAt && new Date(settings.startsAt).toISOString(),
  };
}
