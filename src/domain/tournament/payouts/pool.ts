import type { Money } from "../../money/money.ts";
import { ladderFor } from "../../payouts/ladder.ts";
import { lastEntries, standingEntries } from "../entries/field.ts";
import { rulesOf } from "../formats/rules.ts";
import { poolBreakdown } from "../pool/breakdown.ts";
import type { Payout, Tournament } from "../state.ts";

export function prizePool(tournament: Tournament): Money {
  return tournament.outcome?.prizePool ?? poolBreakdown(tournament).prizePool;
}

/** What each place pays as things stand. */
export function payouts(tournament: Tournament): readonly Payout[] {
  if (tournament.outcome) return tournament.outcome.payouts;
  const field = { entries: standingEntries(tournament).length, players: lastEntries(tournament).size };
  const usual = ladderFor(tournament.settings.payouts, prizePool(tournament), field);
  return rulesOf(tournament)
    .ladder(tournament, usual)
    .map((amount, index) => ({ place: index + 1, amount }));
}
