import { requirePlaying } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import { shotClockLeftMs } from "./arithmetic.ts";
import type { ClockEvent } from "./events.ts";

/** Calling it again starts it afresh, for the next player. */
function startShotClock(
  tournament: Tournament,
  { seconds = tournament.settings.clock.shotClockSeconds }: { seconds?: number | undefined },
  { nowMs }: Context,
): ClockEvent[] {
  requirePlaying(tournament);
  return [{ type: "shotClockStarted", shotClock: { seconds, endsAtMs: nowMs + seconds * 1000 } }];
}

function stopShotClock(tournament: Tournament, _: object, { nowMs }: Context): ClockEvent[] {
  requirePlaying(tournament);
  return shotClockLeftMs(tournament.shotClock, nowMs) === null ? [] : [{ type: "shotClockStopped" }];
}

export const shotClockCommands = { startShotClock, stopShotClock };
