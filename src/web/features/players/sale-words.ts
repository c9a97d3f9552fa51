import type { SaleView } from "#contract/sales.ts";
import { paidWith } from "#web/features/desk/index.ts";
import { receiptKinds } from "#web/features/receipts/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";

export function saleLine(tournament: OpenTournament, sale: SaleView): string {
  const { name, kind, price } = sale;
  return [name, receiptKinds[kind], tournament.money(price.amount), paidWith(tournament, sale)].join(" · ");
}
