import { refuse } from "../../../refusal.ts";
import { msUntilLevelEnds, readClock } from "../../clock/reading.ts";
import { countActive } from "../../entries/census.ts";
import { isRegistrationOpen } from "../../entries/registration.ts";
import { requirePlaying } from "../../lifecycle/stage.ts";
import type { Context, Tournament } from "../../state.ts";
import { currentDay, entriesOfFlight, isFlightOn, labelOf, requireDays } from "./days.ts";
import type { DayEvent } from "./events.ts";

const LAST_HANDS = { fewest: 3, most: 7 };

/** The head count at which the flight in play is due to stop. */
export function stopsAtPlayers(tournament: Tournament): number | null {
  const { stopPercent } = tournament.settings.format.flights;
  if (stopPercent === null || !isFlightOn(tournament)) return null;
  return Math.ceil((entriesOfFlight(tournament, tournament.days.length - 1).length * stopPercent) / 100);
}

function hasReachedLevel(tournament: Tournament, nowMs: number): boolean {
  const { stopLevel } = tournament.settings.format.flights;
  return (
    stopLevel !== null && msUntilLevelEnds(tournament, readClock(tournament, nowMs), stopLevel, false) === 0
  );
}

const isInPlay = (tournament: Tournament): boolean =>
  tournament.stage === "playing" && isFlightOn(tournament) && !currentDay(tournament).stop;

export function isStopDue(tournament: Tournament, nowMs: number): boolean {
  if (!isInPlay(tournament)) return false;
  const isDown = countActive(tournament) <= (stopsAtPlayers(tournament) ?? 0);
  return hasReachedLevel(tournament, nowMs) || (isDown && !isRegistrationOpen(tournament, nowMs));
}

/** Stops the clock and entries, so that chips can be bagged. Busts are still taken. */
export function stopDay(
  tournament: Tournament,
  { drawsLastHands }: { drawsLastHands?: boolean | undefined },
  { actionId, nowMs, random }: Context,
): DayEvent[] {
  requireDays(tournament);
  requirePlaying(tournament);
  const [label, { stop }] = [labelOf(tournament), currentDay(tournament)];
  if (stop) refuse("day_stopped", `Day ${label} has already stopped.`, { blockedBy: stop.actionId });
  const { fewest, most } = LAST_HANDS;
  return [
    {
      type: "dayStopped",
      actionId,
      label,
      clock: { ...readClock(tournament, nowMs), state: "paused" },
      lastHands: drawsLastHands ? fewest + random(most - fewest + 1) : null,
      wasRegistration: tournament.registration,
    },
  ];
}

export function stopAtLevel(tournament: Tournament, context: Context): DayEvent[] {
  if (!isInPlay(tournament)) return [];
  const isReached = hasReachedLevel(tournament, context.nowMs);
  if (currentDay(tournament).playsOn)
    return isReached ? [] : [{ type: "stopArmed", label: labelOf(tournament) }];
  // An id of its own, so that undoing it leaves alone whatever command was passing.
  return isReached ? stopDay(tournament, {}, { ...context, actionId: context.newId() }) : [];
}

export function undoStop(tournament: Tournament, undoes: string, { actionId, nowMs }: Context): DayEvent[] {
  requirePlaying(tournament);
  const playsOn = hasReachedLevel(tournament, nowMs);
  return [{ type: "stopUndone", actionId, undoes, label: labelOf(tournament), playsOn }];
}
