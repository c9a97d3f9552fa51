import { isOnBreak } from "../clock/arithmetic.ts";
import { readClock } from "../clock/reading.ts";
import { isRegistrationOpen } from "../entries/registration.ts";
import { rulesOf } from "../formats/rules.ts";
import { games } from "../seating/tables.ts";
import type { Tournament } from "../state.ts";

export const PHASES = [
  "registration",
  "late-registration",
  "running",
  "break",
  "final-table",
  "completed",
  "cancelled",
] as const;

export const IMPORTED_PHASES = {
  notStarted: "registration",
  unfinished: "running",
  finished: "completed",
} as const;

export interface Status {
  phase: (typeof PHASES)[number];
  isLateRegistration: boolean;
  isOnBreak: boolean;
  isFinalTable: boolean;
}

/** The flags overlap; the phase is the one that matters most. */
export function statusOf(tournament: Tournament, nowMs: number): Status {
  const { stage, settings, hands } = tournament;
  if (stage !== "playing") {
    const phase = stage === "imported" ? IMPORTED_PHASES[tournament.record?.state ?? "finished"] : stage;
    return { phase, isLateRegistration: false, isOnBreak: false, isFinalTable: false };
  }
  const isLateRegistration = isRegistrationOpen(tournament, nowMs);
  const flags = {
    isLateRegistration,
    isOnBreak: isOnBreak(readClock(tournament, nowMs), settings.levels),
    isFinalTable:
      !isLateRegistration &&
      hands.length > 0 &&
      rulesOf(tournament).isOneGame(tournament) &&
      games(tournament).length <= 1,
  };
  if (flags.isOnBreak) return { phase: "break", ...flags };
  if (flags.isLateRegistration) return { phase: "late-registration", ...flags };
  return { phase: flags.isFinalTable ? "final-table" : "running", ...flags };
}
