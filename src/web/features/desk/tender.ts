import type { SaleView } from "#contract/sales.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";

export type Tender = SaleView["tender"];

export const tenderLabels: Record<Tender, string> = { cash: "Cash", card: "Card", owes: "Owes" };
export const TENDERS = Object.keys(tenderLabels) as Tender[];

/** "Cash", "Ticket", or "Ticket + €50 card". */
export function paidWith(
  tournament: OpenTournament,
  { price, ticketValue, tender }: Pick<SaleView, "ticketValue" | "tender"> & { price: { amount: number } },
): string {
  if (ticketValue === 0) return tenderLabels[tender];
  const rest = price.amount - ticketValue;
  return rest === 0 ? "Ticket" : `Ticket + ${tournament.money(rest)} ${tender === "owes" ? "owed" : tender}`;
}
