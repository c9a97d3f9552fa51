import { refuse } from "../../../refusal.ts";
import { limit, type Terms } from "../../sales/sell.ts";
import type { Tournament } from "../../state.ts";
import type { Steps } from "../steps.ts";
import { currentDay, hasFlightsLeft, isFlightOn, labelOf } from "./days.ts";
import { stopAtLevel } from "./stop.ts";

function requireNotStopped(tournament: Tournament): void {
  const [label, { stop, close }] = [labelOf(tournament), currentDay(tournament)];
  if (close) {
    const next = `${hasFlightsLeft(tournament) ? "Open" : "Draw"} Day ${labelOf(tournament, tournament.days.length)}`;
    refuse("day_closed", `Day ${label} is closed. ${next} first.`);
  }
  if (stop) refuse("day_stopped", `Day ${label} has stopped for bagging. Choose to play on first.`);
}

function requireFlight(tournament: Tournament): void {
  if (!hasFlightsLeft(tournament))
    refuse(
      "flights_over",
      "Every flight has been played, so nobody can come in. Add a flight in the settings, if Day 2 is still to be drawn.",
    );
  requireNotStopped(tournament);
}

function requireFinalField(tournament: Tournament): void {
  if (hasFlightsLeft(tournament))
    refuse("flights_left", "The field is not final until the last flight is closed. Close it first.");
}

function requireChipsOut(tournament: Tournament): void {
  if (currentDay(tournament).close) requireNotStopped(tournament);
}

export const flightSteps: Steps = {
  guards: {
    enter(tournament, command: Terms & { playerId: string }) {
      requireFlight(tournament);
      const { playerId } = command;
      const isThrough = tournament.entries.some((entry) => entry.playerId === playerId && entry.isThrough);
      if (isThrough && tournament.settings.format.flights.stackForward === "first")
        limit(command, "already_through", "{player} is through, and only a first bag counts.", { playerId });
    },
    reopenRegistration: requireFlight,
    rebuy(tournament) {
      if (!isFlightOn(tournament)) requireFlight(tournament);
      requireNotStopped(tournament);
    },
    addOn: requireChipsOut,
    startHandForHand: requireNotStopped,
    adjustChips: requireChipsOut,
    colorUp: requireChipsOut,
    openTable: requireChipsOut,
    publishPayouts: requireFinalField,
    startEnvelopes: requireFinalField,
  },
  after(tournament, context) {
    // There are many ways to set a clock running.
    if (tournament.clock.state === "running") requireNotStopped(tournament);
    return stopAtLevel(tournament, context);
  },
};
