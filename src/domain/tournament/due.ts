import { nextChangeMs } from "./clock/commands.ts";
import { msUntilRegistrationCloses } from "./entries/registration.ts";
import { msUntilAddOnsClose, msUntilRebuysClose } from "./sales/windows.ts";
import type { Tournament } from "./state.ts";

/** Steady time at which the passing of time alone next changes something: a level ends or a cut-off falls. */
export function nextDueMs(tournament: Tournament, nowMs: number): number {
  if (tournament.clock.state !== "running") return Infinity;
  const cutoffs = [msUntilRegistrationCloses, msUntilRebuysClose, msUntilAddOnsClose];
  return Math.min(
    nextChangeMs(tournament.clock),
    ...cutoffs.map((msUntil) => nowMs + (msUntil(tournament, nowMs) || Infinity)),
  );
}
