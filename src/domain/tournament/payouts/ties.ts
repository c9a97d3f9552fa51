import { range } from "../../lists.ts";
import { apportion, total, type Money } from "../../money/money.ts";
import type { Bust } from "../state.ts";

/** Those who went out on one hand, as one of them sees it. */
interface Standing {
  /** Known to have finished above: same table, larger stack. */
  above: number;
  /** Level with them at their own table, themselves included. */
  level: number;
  atTable: number;
}

function standingOf(bust: Bust, busts: readonly Bust[]): Standing {
  const table = busts.filter((other) => other.seat.tableId === bust.seat.tableId);
  // Unless every stack at the table was given, none can be ranked.
  const stackOf = table.some(({ stack }) => stack === null)
    ? (): number => 0
    : ({ stack }: Bust): number => stack ?? 0;
  return {
    above: table.filter((other) => stackOf(other) > stackOf(bust)).length,
    level: table.filter((other) => stackOf(other) === stackOf(bust)).length,
    atTable: table.length,
  };
}

/** How many places below the hand's best each bust finishes. The best at each table tie, then the next best. */
export function placesBehind(busts: readonly Bust[]): number[] {
  const ranks = busts.map((bust) => standingOf(bust, busts).above);
  return ranks.map((rank) => ranks.filter((other) => other < rank).length);
}

function choose(from: number, count: number): bigint {
  return count > from
    ? 0n
    : range(1, count).reduce((ways, step) => (ways * BigInt(from - count + step)) / BigInt(step), 1n);
}

/**
 * Shares the prizes of the places that one hand covers. Tables cannot be ranked against each other, so each
 * player gets their average over every order that keeps each table's own. Odd cents go to the earliest listed.
 */
export function sharePrizes(busts: readonly Bust[], prizes: readonly Money[]): Money[] {
  const count = busts.length;
  const allOrders = range(1, count).reduce((orders, step) => orders * BigInt(step), 1n);
  const weights = busts.map((bust) => {
    const { above, level, atTable } = standingOf(bust, busts);
    let sum = 0n;
    for (const rank of range(above, above + level - 1)) {
      prizes.forEach((prize, slot) => {
        sum += BigInt(prize) * choose(slot, rank) * choose(count - slot - 1, atTable - rank - 1);
      });
    }
    return (sum * allOrders * allOrders) / (choose(count, atTable) * BigInt(level));
  });
  return apportion(total(prizes), weights);
}
