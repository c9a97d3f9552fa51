import { sumOf } from "../../lists.ts";
import { tabOf, transfer, type Transfer } from "../../money/ledger.ts";
import { refuse } from "../../refusal.ts";
import { poolPartOf } from "../../structures/price.ts";
import { tillAccount } from "../cash/till.ts";
import type { Sale, Tournament } from "../state.ts";
import { salesOf } from "./involvement.ts";

/** What a sale charges to the player's tab, and what they hand over for it. */
export function transfersOf(sale: Sale): Transfer[] {
  const { entryId, price, ticket, tender, drawerId } = sale;
  const tab = tabOf(entryId);
  return [
    ...transfer(tab, "pool", poolPartOf(price)),
    ...transfer(tab, "bounties", price.bounty),
    ...price.rake.flatMap(({ category, amount }) => transfer(tab, `rake:${category}`, amount)),
    ...transfer("tickets", tab, ticket?.value ?? 0),
    ...(tender === "owes" ? [] : transfer(tillAccount(tender, drawerId), tab, leftToPay(sale))),
  ];
}

/** The price, less any ticket. */
export function leftToPay({ price, ticket }: Sale): number {
  return price.amount - (ticket?.value ?? 0);
}

export function requireTicketFits(sale: Sale): void {
  if (leftToPay(sale) < 0)
    refuse(
      "ticket_too_large",
      "The ticket is worth more than this buy-in, and gives no change. Take another payment, or cash the ticket in first.",
    );
}

/** The stack to hand over: what the price buys, and any bonuses. */
export function stackOf({ price, bonuses }: Sale): number {
  return price.chips + sumOf(bonuses, (bonus) => bonus.chips);
}

export function chipsBought(tournament: Tournament, entryId: string): number {
  return sumOf(salesOf(tournament, entryId), stackOf);
}

/** A sale that makes an entry, as against one that adds chips to it. */
export function isEntrySale({ kind }: Sale): boolean {
  return kind === "buyIn" || kind === "reentry";
}
