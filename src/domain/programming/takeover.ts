import type { ScreenSettings } from "../screens/settings.ts";
import { UNTAUGHT } from "../structures/forecast/ending.ts";
import { timeLeft, type Place } from "../structures/forecast/time-left.ts";
import { readClock } from "../tournament/clock/reading.ts";
import { countActive, countStanding } from "../tournament/entries/census.ts";
import { nextStep } from "../tournament/formats/summary.ts";
import type { Settings } from "../tournament/settings.ts";
import type { Tournament } from "../tournament/state.ts";
import { MINUTE_MS } from "./local-time.ts";
import { holds, type Period } from "./timetable.ts";

/** As on the TV: how long it stays with a tournament that has ended, or that nobody started. */
export const KEPT_MS = 12 * 60 * MINUTE_MS;
export const LONGEST_SITTING_MS = 14 * 60 * MINUTE_MS;
const USUAL_FIELD = 20;

/** When a tournament is played, as far as anyone can tell. */
export interface Sitting {
  name: string;
  /** Null for a planned event that has not been opened. */
  tournamentId: string | null;
  state: "playing" | "registration" | "planned" | "finished";
  startMs: number;
  endMs: number;
}

export interface Takeover extends Period {
  sitting: Sitting;
}

function lengthMs(
  { levels, buyIn }: Settings,
  players: number,
  playersLeft = players,
  place?: Place,
): number {
  const field = { chips: Math.max(1, players * buyIn.chips), players, playersLeft };
  return Math.min(LONGEST_SITTING_MS, timeLeft(levels, field, UNTAUGHT, place).expectedMs);
}

/** When it would end if it began on time, or now if it is late. */
export function endAfter(startMs: number, settings: Settings, entries: number, wallMs: number): number {
  const players = Math.max(2, entries, Math.min(USUAL_FIELD, settings.maxPlayers ?? Infinity));
  return Math.max(startMs, wallMs) + lengthMs(settings, players);
}

function isBetweenDays(tournament: Tournament, nowMs: number): boolean {
  const step = nextStep(tournament, nowMs);
  return step === "openFlight" || step === "drawDay";
}

/** Of an unfinished tournament. Null if nothing says when it will be played. */
export function sittingOf(tournament: Tournament, nowMs: number, wallMs: number): Sitting | null {
  const { id: tournamentId, name, stage, settings } = tournament;
  const entries = countStanding(tournament);
  if (stage === "playing") {
    if (isBetweenDays(tournament, nowMs)) return null;
    const clock = readClock(tournament, nowMs);
    const endMs = wallMs + lengthMs(settings, Math.max(2, entries), countActive(tournament), clock);
    return { name, tournamentId, state: stage, startMs: wallMs - Math.round(clock.elapsedMs), endMs };
  }
  const startMs = settings.startsAt === null ? wallMs : Date.parse(settings.startsAt);
  if (settings.startsAt === null ? entries === 0 : wallMs - startMs >= KEPT_MS) return null;
  return {
    name,
    tournamentId,
    state: "registration",
    startMs,
    endMs: endAfter(startMs, settings, entries, wallMs),
  };
}

const CLAIMS: Sitting["state"][] = ["playing", "registration", "planned", "finished"];

/** The tournament that is expected to have a screen at that time. `isAssigned`: it keeps to its `tournamentId` then. */
export function takeoverAt(
  { takeover, tournamentId }: Pick<ScreenSettings, "takeover" | "tournamentId">,
  sittings: readonly Sitting[],
  isAssigned: boolean,
  atMs: number,
): Takeover | undefined {
  if (!takeover.isOn) return undefined;
  return sittings
    .filter((sitting) => !isAssigned || sitting.tournamentId === tournamentId)
    .sort((a, b) => CLAIMS.indexOf(a.state) - CLAIMS.indexOf(b.state))
    .map((sitting) => ({
      sitting,
      fromMs: sitting.startMs - takeover.leadMinutes * MINUTE_MS,
      untilMs: sitting.endMs + takeover.lingerMinutes * MINUTE_MS,
    }))
    .find((period) => holds(period, atMs));
}
