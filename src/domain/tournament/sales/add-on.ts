import { refuse } from "../../refusal.ts";
import { requireNoDeal } from "../deals/guard.ts";
import { findSeated } from "../entries/field.ts";
import { transfersOf } from "../entries/sale.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import type { SaleEvent } from "./events.ts";
import { hasLeft } from "./limits.ts";
import { limit, newSale, type Terms } from "./sell.ts";
import { msUntilAddOnsClose, msUntilAddOnsOpen } from "./windows.ts";

export function addOn(
  tournament: Tournament,
  command: Terms & { entryId: string },
  context: Context,
): SaleEvent[] {
  requireUnfinished(tournament);
  requireNoDeal(tournament);
  const { id: entryId, playerId } = findSeated(tournament, command.entryId);
  const offer = tournament.settings.addOn;
  if (offer.chips === 0)
    refuse("no_add_ons", "This tournament has no add-ons. Turn them on in its settings.");
  if (msUntilAddOnsClose(tournament, context.nowMs) === 0)
    limit(command, "add_ons_closed", "Add-ons are closed.");
  if (msUntilAddOnsOpen(tournament, context.nowMs) > 0)
    limit(command, "add_ons_not_open", `Add-ons open after level ${offer.afterLevel ?? 0}.`);
  if (!hasLeft(tournament, entryId, "addOn")) {
    const blockedBy = tournament.sales.findLast(
      (sale) => sale.entryId === entryId && sale.kind === "addOn",
    )?.actionId;
    limit(command, "add_on_limit_reached", "{player} has had every add-on.", { playerId, blockedBy });
  }
  const sale = newSale("addOn", entryId, offer, command, context);
  return [
    {
      type: "addedOn",
      actionId: context.actionId,
      sale,
      transfers: transfersOf(sale),
      chipChange: sale.price.chips,
    },
  ];
}
