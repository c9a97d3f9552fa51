import { patchEach } from "../lists.ts";
import { entryIdOf, netChanges, type Account } from "../money/ledger.ts";
import { chips, money, NO_MONEY, type Money } from "../money/money.ts";
import type { Effects, Entry, Tournament } from "./state.ts";

export function balanceOf({ balances }: Tournament, account: Account): Money {
  return balances[account] ?? NO_MONEY;
}

/** Posts an event's transfers and chips. Nothing else changes a balance, a tab or the chips in play. */
export function post(tournament: Tournament, { transfers = [], chipChange = 0 }: Effects): Tournament {
  if (transfers.length === 0 && chipChange === 0) return tournament;
  const balances = { ...tournament.balances };
  const tabs: [entryId: string, patch: (entry: Entry) => Partial<Entry>][] = [];
  for (const [account, change] of netChanges(transfers)) {
    const entryId = entryIdOf(account);
    if (entryId === undefined) balances[account] = money(balanceOf(tournament, account) + change);
    else if (change !== 0) tabs.push([entryId, ({ tab }) => ({ tab: money(tab + change) })]);
  }
  const entries = patchEach(tournament.entries, tabs);
  return { ...tournament, balances, entries, chipsInPlay: chips(tournament.chipsInPlay + chipChange) };
}
