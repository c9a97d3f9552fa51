import { remembered } from "../../indexes.ts";
import type { Money } from "../../money/money.ts";
import { ladderFor } from "../../payouts/ladder.ts";
import { countPlayers, countStanding } from "../entries/census.ts";
import { rulesOf } from "../formats/rules.ts";
import { poolBreakdown } from "../pool/breakdown.ts";
import type { Payout, Tournament } from "../state.ts";

export function prizePool(tournament: Tournament): Money {
  return tournament.outcome?.prizePool ?? poolBreakdown(tournament).prizePool;
}

// A big field's ladder is long, and changes only with a sale.
const usualLadder = remembered(
  (
    rules: Tournament["settings"]["payouts"],
    pool: Money,
    entries: number,
    players: number,
  ): readonly Money[] => ladderFor(rules, pool, { entries, players }),
);
const numbered = remembered((amounts: readonly Money[]): readonly Payout[] =>
  amounts.map((amount, index) => ({ place: index + 1, amount })),
);

/** What each place pays as things stand. */
export function payouts(tournament: Tournament): readonly Payout[] {
  if (tournament.outcome) return tournament.outcome.payouts;
  const [entries, players] = [countStanding(tournament), countPlayers(tournament)];
  const usual = usualLadder(tournament.settings.payouts, prizePool(tournament), entries, players);
  return numbered(rulesOf(tournament).ladder(tournament, usual));
}
