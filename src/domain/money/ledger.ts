import { money, type Money } from "./money.ts";

/**
 * Every cent is in exactly one account, so the balances always sum to zero.
 *
 * - `entry:ID` is a player's tab: above zero the house owes them, below zero they owe the house.
 * - `pool`, `bounties` and `rake:CATEGORY` fill from sales. Awards are drawn on `prizes` and `sidePrizes`.
 * - `cash` and `card` are the world outside: money taken at the desk leaves them below zero. With a
 *   drawer, they are `cash:ID` and `card:ID`.
 * - `tickets` holds seats won in a satellite: it fills there, and goes below zero where they are used.
 * - `house` pays overlays and added money.
 */
export type Account =
  | "pool"
  | "prizes"
  | "sidePrizes"
  | "bounties"
  | "tickets"
  | "house"
  | "cash"
  | "card"
  | `${"cash" | "card"}:${string}`
  | `rake:${string}`
  | `entry:${string}`;

export interface Transfer {
  from: Account;
  to: Account;
  amount: Money;
}

export function tabOf(entryId: string): Account {
  return `entry:${entryId}`;
}

export function entryIdOf(account: Account): string | undefined {
  return account.startsWith("entry:") ? account.slice("entry:".length) : undefined;
}

/** No transfer for nothing, and a negative amount goes the other way. */
export function transfer(from: Account, to: Account, amount: number): Transfer[] {
  if (amount === 0) return [];
  return [amount > 0 ? { from, to, amount: money(amount) } : { from: to, to: from, amount: money(-amount) }];
}

export function reversed(transfers: readonly Transfer[]): Transfer[] {
  return transfers.map(({ from, to, amount }) => ({ from: to, to: from, amount }));
}

export function netChanges(transfers: readonly Transfer[]): Map<Account, number> {
  const changes = new Map<Account, number>();
  for (const { from, to, amount } of transfers) {
    changes.set(from, (changes.get(from) ?? 0) - amount);
    changes.set(to, (changes.get(to) ?? 0) + amount);
  }
  return changes;
}
