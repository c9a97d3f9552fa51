import type { Cutoff } from "../../structures/cutoff.ts";
import { msUntilCutoff, msUntilLevelEnds, readClock } from "../clock/reading.ts";
import type { Tournament } from "../state.ts";

// Each is running time from now: zero once the moment has passed, Infinity if only the director brings it.

const hasOwnCutoff = ({ untilLevel, untilMinutes }: Cutoff): boolean =>
  untilLevel !== null || untilMinutes !== null;

export function msUntilRebuysClose(tournament: Tournament, nowMs: number): number {
  const { stage, registration, settings } = tournament;
  if (stage !== "playing" || settings.rebuy.max === 0 || registration === "closed" || tournament.deal)
    return 0;
  if (hasOwnCutoff(settings.rebuy)) return msUntilCutoff(tournament, settings.rebuy, nowMs);
  return registration === "reopened" ? Infinity : msUntilCutoff(tournament, settings.lateRegistration, nowMs);
}

export function msUntilAddOnsOpen(tournament: Tournament, nowMs: number): number {
  const { afterLevel } = tournament.settings.addOn;
  return afterLevel === null
    ? 0
    : msUntilLevelEnds(tournament, readClock(tournament, nowMs), afterLevel, false);
}

/** Closing entries by hand leaves add-ons alone. With no cut-off of their own, they end when late entry is due to. */
export function msUntilAddOnsClose(tournament: Tournament, nowMs: number): number {
  const { stage, settings, deal } = tournament;
  const { addOn, lateRegistration } = settings;
  if ((stage !== "playing" && stage !== "registration") || addOn.max === 0 || deal) return 0;
  if (hasOwnCutoff(addOn)) return msUntilCutoff(tournament, addOn, nowMs);
  const cutoff =
    addOn.afterLevel === null
      ? lateRegistration
      : { untilLevel: addOn.afterLevel, untilMinutes: null, throughBreak: true };
  return msUntilCutoff(tournament, cutoff, nowMs);
}

export function areRebuysOpen(tournament: Tournament, nowMs: number): boolean {
  return msUntilRebuysClose(tournament, nowMs) > 0;
}

export function areAddOnsOpen(tournament: Tournament, nowMs: number): boolean {
  return msUntilAddOnsOpen(tournament, nowMs) === 0 && msUntilAddOnsClose(tournament, nowMs) > 0;
}
