import { groupBy, sumOf } from "../../lists.ts";
import { rakeOf } from "../../structures/price.ts";
import { bountyFund } from "../bounties/chain.ts";
import type { Sale, Tournament } from "../state.ts";
import { poolBreakdown } from "./breakdown.ts";

/** Where the night's money came from and where it goes. The first four less refunds equal the last four. */
export interface MoneyReport {
  sales: number;
  refunds: number;
  houseMoney: number;
  overlay: number;
  prizePool: number;
  sidePrizes: number;
  bounties: number;
  rake: { category: string; amount: number }[];
  salesByKind: { kind: Sale["kind"]; count: number; amount: number }[];
}

export function moneyReport(tournament: Tournament): MoneyReport {
  const isCancelled = tournament.stage === "cancelled";
  const standing = isCancelled ? [] : tournament.sales;
  const everySale = [...tournament.sales, ...tournament.refunds];
  const amountOf = (sales: readonly Sale[]): number => sumOf(sales, (sale) => sale.price.amount);
  const pool = poolBreakdown(tournament);
  const rake = groupBy(
    [...standing.flatMap(({ price }) => price.rake), ...pool.rake],
    (split) => split.category,
  );
  return {
    sales: amountOf(everySale),
    refunds: amountOf(everySale) - amountOf(standing),
    houseMoney: pool.houseContribution + pool.sidePrizesFromHouse,
    overlay: pool.overlay,
    prizePool: pool.prizePool,
    sidePrizes: pool.sidePrizesFromPool + pool.sidePrizesFromHouse,
    bounties: isCancelled ? 0 : bountyFund(tournament),
    rake: [...rake]
      .map(([category, splits]) => ({ category, amount: rakeOf({ rake: splits }) }))
      .filter(({ amount }) => amount > 0),
    salesByKind: [...groupBy(everySale, (sale) => sale.kind)].map(([kind, sales]) => ({
      kind,
      count: sales.length,
      amount: amountOf(sales),
    })),
  };
}
