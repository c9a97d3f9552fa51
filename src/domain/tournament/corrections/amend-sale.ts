import { reversed } from "../../money/ledger.ts";
import { refuse, refuseField } from "../../refusal.ts";
import { isSameJson } from "../../same.ts";
import type { Price } from "../../structures/price.ts";
import { correctingDrawer } from "../cash/till.ts";
import { requireChipsLeft } from "../chips/ledger.ts";
import { findEntry } from "../entries/field.ts";
import { requireTicketFits, stackOf, transfersOf } from "../entries/sale.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import type { Context, Sale, Tender, Tournament } from "../state.ts";
import type { CorrectionEvent } from "./events.ts";
import { findSale } from "./take-back.ts";

export interface AmendSale {
  saleId: string;
  price?: Price | undefined;
  tender?: Tender | undefined;
}

/** A reversal and its replacement in one, for a sale rung up at the wrong price or by the wrong tender. */
export function amendSale(tournament: Tournament, command: AmendSale, context: Context): CorrectionEvent[] {
  requireUnfinished(tournament);
  const before = findSale(tournament, command.saleId);
  const { price = before.price, tender = before.tender } = command;
  if (price.chips === 0) refuseField("price.chips", "Must be above zero.");
  if (before.kind === "addOn" && price.bounty > 0) refuseField("price.bounty", "An add-on buys no bounty.");
  if (isSameJson([price, tender], [before.price, before.tender]))
    refuse("nothing_changed", "That is how the sale already stands.");

  const drawerId = correctingDrawer(before.drawerId, context);
  const after: Sale = { ...before, price, tender, drawerId };
  requireTicketFits(after);
  const chipChange =
    findEntry(tournament, before.entryId).status === "alternate" ? 0 : stackOf(after) - stackOf(before);
  requireChipsLeft(tournament, chipChange);
  const transfers = [...reversed(transfersOf({ ...before, drawerId })), ...transfersOf(after)];
  return [{ type: "saleAmended", before, after, transfers, chipChange }];
}
