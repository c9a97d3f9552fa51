import type { Glance } from "#contract/tournaments.ts";
import { countStanding } from "#domain/tournament/entries/census.ts";
import { flightField } from "#domain/tournament/entries/field.ts";
import { rulesOf } from "#domain/tournament/formats/rules.ts";
import { floorNeed } from "#domain/tournament/lifecycle/attention.ts";
import { statusOf } from "#domain/tournament/lifecycle/phase.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { publicClock } from "./clock.ts";

const MOST_SHOWN = 50;

/** Takes the unfinished tournaments, oldest first. */
export function glances(tournaments: readonly Tournament[], nowMs: number): Glance[] {
  return tournaments
    .toReversed()
    .sort((a, b) => Number(b.stage === "playing") - Number(a.stage === "playing"))
    .slice(0, MOST_SHOWN)
    .map((tournament) => {
      const { phase, isOnBreak } = statusOf(tournament, nowMs);
      const isInFlight = tournament.restarts.at(-1)?.kind === "flight";
      return {
        id: tournament.id,
        name: tournament.name,
        phase,
        isOnBreak,
        clock: publicClock(tournament, nowMs).clock,
        entries: countStanding(isInFlight ? flightField(tournament) : tournament),
        remaining: rulesOf(tournament).playersLeft(tournament),
        handForHand: tournament.handForHand && { hand: tournament.handForHand.hand },
        need: floorNeed(tournament, nowMs),
      };
    });
}
