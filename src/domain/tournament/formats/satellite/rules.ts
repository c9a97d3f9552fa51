import { apportion, money, type Money } from "../../../money/money.ts";
import { countPlayers } from "../../entries/census.ts";
import { poolBreakdown } from "../../pool/breakdown.ts";
import type { Tournament } from "../../state.ts";
import { regular, type Rules } from "../regular.ts";

/** Whole seats, never more than there are players, and the money left over. */
export function seatsIn(tournament: Tournament): { seats: number; remainder: Money } {
  const { seatValue } = tournament.settings.format.satellite;
  const pool = tournament.outcome?.prizePool ?? poolBreakdown(tournament).prizePool;
  const seats = Math.min(Math.floor(pool / seatValue), countPlayers(tournament));
  return { seats, remainder: money(pool - seats * seatValue) };
}

/** The remainder goes to the next finisher, or is shared where everyone has won a seat. */
function ladderOfSeats(tournament: Tournament): Money[] {
  const { seats, remainder } = seatsIn(tournament);
  const { seatValue } = tournament.settings.format.satellite;
  const ladder = Array<Money>(seats).fill(seatValue);
  if (seats === countPlayers(tournament)) return apportion(money(seats * seatValue + remainder), ladder);
  return remainder > 0 ? [...ladder, remainder] : ladder;
}

const winners = (tournament: Tournament): number => Math.max(1, seatsIn(tournament).seats);

export const satellite: Rules = {
  ...regular,
  isOneSitting: false,
  winners,
  bubblePlaces: winners,
  ladder: ladderOfSeats,
  whyNoDeal: () => "A satellite plays for whole seats, which cannot be shared out in a deal.",
};
