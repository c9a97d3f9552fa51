import { addTo, indexed } from "../../indexes.ts";
import { groupBy, sumOf } from "../../lists.ts";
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

const takingsOf = indexed(
  () => ({
    counts: new Map<Sale["kind"], number>(),
    amounts: new Map<Sale["kind"], number>(),
    rakeLines: new Map<string, number>(),
    rake: new Map<string, number>(),
  }),
  ({ counts, amounts, rakeLines, rake }, { kind, price }: Sale, sign) => {
    addTo(counts, kind, sign);
    addTo(amounts, kind, sign * price.amount);
    for (const { category, amount } of price.rake) {
      addTo(rakeLines, category, sign);
      addTo(rake, category, sign * amount);
    }
  },
);

export function countSold({ sales }: Tournament, kind: Sale["kind"]): number {
  return takingsOf(sales).counts.get(kind) ?? 0;
}

/** In the order in which they first come up. It reads no further once it has met `count` of them. */
function firstMet<Key>(
  sales: readonly Sale[],
  count: number,
  meet: (sale: Sale, met: Set<Key>) => void,
): Key[] {
  const met = new Set<Key>();
  for (let at = 0; met.size < count; at++) meet(sales[at] as Sale, met);
  return [...met];
}

function linesByKind(sales: readonly Sale[]): MoneyReport["salesByKind"] {
  const { counts, amounts } = takingsOf(sales);
  return firstMet<Sale["kind"]>(sales, counts.size, ({ kind }, met) => met.add(kind)).map((kind) => ({
    kind,
    count: counts.get(kind) ?? 0,
    amount: amounts.get(kind) ?? 0,
  }));
}

function rakeByCategory(sales: readonly Sale[]): MoneyReport["rake"] {
  const { rakeLines, rake } = takingsOf(sales);
  return firstMet<string>(sales, rakeLines.size, ({ price }, met) => {
    for (const { category } of price.rake) met.add(category);
  }).map((category) => ({ category, amount: rake.get(category) ?? 0 }));
}

export function moneyReport(tournament: Tournament): MoneyReport {
  const isCancelled = tournament.stage === "cancelled";
  const sold = linesByKind(tournament.sales);
  const everySale = [...sold, ...linesByKind(tournament.refunds)];
  const amountOf = (lines: readonly { amount: number }[]): number => sumOf(lines, ({ amount }) => amount);
  const pool = poolBreakdown(tournament);
  const rake = groupBy(
    [...(isCancelled ? [] : rakeByCategory(tournament.sales)), ...pool.rake],
    (split) => split.category,
  );
  return {
    sales: amountOf(everySale),
    refunds: amountOf(everySale) - (isCancelled ? 0 : amountOf(sold)),
    houseMoney: pool.houseContribution + pool.sidePrizesFromHouse,
    overlay: pool.overlay,
    prizePool: pool.prizePool,
    sidePrizes: pool.sidePrizesFromPool + pool.sidePrizesFromHouse,
    bounties: isCancelled ? 0 : bountyFund(tournament),
    rake: [...rake]
      .map(([category, splits]) => ({ category, amount: amountOf(splits) }))
      .filter(({ amount }) => amount > 0),
    salesByKind: [...groupBy(everySale, (sale) => sale.kind)].map(([kind, lines]) => ({
      kind,
      count: sumOf(lines, ({ count }) => count),
      amount: amountOf(lines),
    })),
  };
}
