import { netChanges } from "../../money/ledger.ts";
import { money, NO_MONEY, shareOf, WHOLE_BASIS_POINTS, type Money } from "../../money/money.ts";
import { balanceOf } from "../accounts.ts";
import type { Tournament } from "../state.ts";

export const SEASON_RESERVE = "season_reserve";

export interface PoolBreakdown {
  /** The pool's part of every sale. */
  collected: Money;
  /** Fixed rake and the season's share, out of that. */
  rake: { category: string; amount: Money }[];
  sidePrizesFromPool: Money;
  /** The house's own side prizes, and any part of the others that the pool cannot cover. */
  sidePrizesFromHouse: Money;
  houseContribution: Money;
  overlay: Money;
  prizePool: Money;
}

/** From sales to prize pool. Nothing is taken that is not there, and the season's odd cent stays in the pool. */
export function poolBreakdown(tournament: Tournament): PoolBreakdown {
  const { payouts, pool } = tournament.settings;
  const collected = money(balanceOf(tournament, "pool") - (netChanges(tournament.funding).get("pool") ?? 0));
  const isOn = tournament.stage !== "cancelled";
  let left: number = collected;
  const take = (wanted: number): Money => {
    const taken = Math.min(wanted, left);
    left -= taken;
    return money(taken);
  };

  const rake = pool.fixedRake.map(({ category, amount }) => ({ category, amount: take(amount) }));
  rake.push({
    category: SEASON_RESERVE,
    amount: take(shareOf(money(left), pool.withheldBasisPoints, WHOLE_BASIS_POINTS)),
  });
  let [fromPool, fromHouse] = [0, 0];
  const forfeits = tournament.sideAwards.flatMap(({ amount, isForfeit }) =>
    isForfeit ? { amount, paidBy: "pool" } : [],
  );
  for (const { amount, paidBy } of isOn ? [...pool.sidePrizes, ...forfeits] : []) {
    const taken = paidBy === "pool" ? take(amount) : 0;
    [fromPool, fromHouse] = [fromPool + taken, fromHouse + amount - taken];
  }
  const bubbleFromHouse = payouts.bubblePrize?.paidBy === "house" ? payouts.bubblePrize.amount : 0;
  const overlay = isOn ? money(Math.max(0, pool.guarantee - left - pool.houseContribution)) : NO_MONEY;
  const houseContribution = isOn ? money(pool.houseContribution + bubbleFromHouse) : NO_MONEY;
  return {
    collected,
    rake: rake.filter(({ amount }) => amount > 0),
    sidePrizesFromPool: money(fromPool),
    sidePrizesFromHouse: money(fromHouse),
    houseContribution,
    overlay,
    prizePool: money(left + houseContribution + overlay),
  };
}
