import { NO_CHIPS } from "../../money/money.ts";
import { countStanding } from "../entries/census.ts";
import { flightField } from "../entries/field.ts";
import type { Tournament } from "../state.ts";
import type { Bonus } from "./state.ts";

function isEarly(tournament: Tournament, wallMs: number): boolean {
  const { settings } = tournament;
  const { firstPlayers, minutesBeforeStart } = settings.earlySignupCutoff;
  if (firstPlayers !== null && countStanding(flightField(tournament)) >= firstPlayers) return false;
  if (minutesBeforeStart === null || settings.startsAt === null) return true;
  return wallMs <= Date.parse(settings.startsAt) - minutesBeforeStart * 60_000;
}

/**
 * What a buy-in earns now. Whoever buys in before the start is there for it, so the punctuality bonus goes with
 * the sale and the desk counts out one stack. Nobody busts before the start, so a re-entry earns nothing,
 * unless it is for a later flight.
 */
export function bonusesEarned(tournament: Tournament, wallMs: number): Bonus[] {
  if (tournament.stage !== "registration") return [];
  const { earlySignupBonusChips, punctualityBonusChips } = tournament.settings;
  const bonuses: Bonus[] = [
    { kind: "earlySignup", chips: isEarly(tournament, wallMs) ? earlySignupBonusChips : NO_CHIPS },
    { kind: "punctuality", chips: punctualityBonusChips },
  ];
  return bonuses.filter(({ chips }) => chips > 0);
}
