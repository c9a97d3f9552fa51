import type { SaleView } from "#contract/sales.ts";
import { tenderLabels } from "#web/features/desk/index.ts";
import { receiptKinds } from "#web/features/receipts/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";

export function saleLine(tournament: OpenTournament, { name, kind, price, tender }: SaleView): string {
  return [name, receiptKinds[kind], tournament.money(price.amount), tenderLabels[tender]].join(" · ");
}
