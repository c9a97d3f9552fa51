import { readClock } from "../clock/reading.ts";
import { isDecided } from "../entries/registration.ts";
import { payouts, prizePool } from "../payouts/pool.ts";
import { results } from "../payouts/results.ts";
import type { Context, Tournament } from "../state.ts";
import type { LifecycleEvent } from "./events.ts";

export function finishIfDecided(tournament: Tournament, { nowMs }: Context): LifecycleEvent[] {
  if (tournament.stage !== "playing" || tournament.isReopened || !isDecided(tournament, nowMs)) return [];
  return [
    {
      type: "completed",
      clock: { ...readClock(tournament, nowMs), state: "paused" },
      outcome: {
        prizePool: prizePool(tournament),
        payouts: payouts(tournament),
        results: results(tournament, nowMs),
      },
    },
  ];
}
