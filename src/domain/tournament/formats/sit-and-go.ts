import { refuse } from "../../refusal.ts";
import { counted } from "../../words.ts";
import { countStanding, countStillIn } from "../entries/census.ts";
import type { Tournament } from "../state.ts";
import type { Steps } from "./steps.ts";

export function seatsToSell(tournament: Tournament): number {
  const { stage, settings } = tournament;
  return stage === "registration" ? Math.max(0, (settings.maxPlayers ?? 0) - countStillIn(tournament)) : 0;
}

/** Only the seat of a buy-in that was taken back can be sold again. */
function requireNotBegun(tournament: Tournament): void {
  const { stage, settings } = tournament;
  if (stage === "playing" && countStanding(tournament) >= (settings.maxPlayers ?? 0))
    refuse("sit_and_go_started", "A sit-and-go takes nobody once it has started. Open another for them.");
}

export const sitAndGoSteps: Steps = {
  guards: { enter: requireNotBegun, reopenRegistration: requireNotBegun },
  before: {
    start(tournament) {
      const missing = seatsToSell(tournament);
      if (missing > 0) {
        const sentence = `A sit-and-go starts when it is full. Sell ${counted(missing, "more seat")}, or make it smaller.`;
        refuse("not_full", sentence);
      }
      const isOpen = tournament.stage === "registration" && tournament.registration !== "closed";
      return isOpen ? [{ type: "registrationSet", registration: "closed" }] : [];
    },
  },
};
