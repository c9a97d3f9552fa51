import { reversed, type Transfer } from "../../money/ledger.ts";
import { refuse, refuseMissing } from "../../refusal.ts";
import { correctingDrawer, currentDrawer } from "../cash/till.ts";
import { requireChipsLeft } from "../chips/ledger.ts";
import { requireNoDeal } from "../deals/guard.ts";
import { countActive } from "../entries/census.ts";
import { findEntry } from "../entries/field.ts";
import { handsOf, inOrderOf, salesOf } from "../entries/involvement.ts";
import { isEntrySale, stackOf, transfersOf } from "../entries/sale.ts";
import { evolve } from "../evolve.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import type { Context, Sale, Tender, Tournament } from "../state.ts";
import type { CorrectionEvent } from "./events.ts";

export function findSale({ sales }: Tournament, saleId: string): Sale {
  return sales.find(({ id }) => id === saleId) ?? refuseMissing("sale");
}

/** For a sale that put the player in, or back in: nothing that they did with that stack may still stand. */
function requireUnplayed(tournament: Tournament, sale: Sale, fromHand: number): void {
  requireNoDeal(tournament);
  const { id, playerId, status } = findEntry(tournament, sale.entryId);
  const hands = inOrderOf(tournament.hands, handsOf(tournament, id)).filter((hand) =>
    tournament.hands.includes(hand, fromHand),
  );
  const sales = inOrderOf(tournament.sales, salesOf(tournament, id));
  const later = {
    busted: hands.findLast(({ busts }) => busts.some((bust) => bust.entryId === id)),
    "knocked someone out": hands.findLast(({ busts }) => busts.some((bust) => bust.by.includes(id))),
    "bought more chips": sales.slice(sales.indexOf(sale) + 1).at(-1),
    "had chips taken as a penalty": isEntrySale(sale)
      ? tournament.penalties.findLast(({ entryId, kind }) => entryId === id && kind === "chips")
      : undefined,
    "won a side prize": isEntrySale(sale)
      ? tournament.sideAwards.find(({ entryId }) => entryId === id)
      : undefined,
  };
  for (const [what, action] of Object.entries(later)) {
    if (action)
      refuse("undo_blocked", `{player} has since ${what}. Undo that first.`, {
        playerId,
        blockedBy: action.actionId,
      });
  }
  if (tournament.stage === "playing" && status === "active" && countActive(tournament) === 1) {
    refuse("nobody_left", "Somebody has to be left with the chips. Cancel the tournament instead.");
  }
}

/** The money and chips of a sale, going back by the given tender and drawer. */
function takeBack(
  tournament: Tournament,
  sale: Sale,
  by: Pick<Sale, "tender" | "drawerId">,
): { sale: Sale; transfers: Transfer[]; chipChange: number } {
  const takenBack = handsOf(tournament, sale.entryId).find(({ busts }) =>
    busts.some(({ rebuyId }) => rebuyId === sale.id),
  );
  if (isEntrySale(sale) || takenBack)
    requireUnplayed(tournament, sale, takenBack ? tournament.hands.indexOf(takenBack) + 1 : 0);
  const isWaiting = findEntry(tournament, sale.entryId).status === "alternate";
  const chipChange = isWaiting ? 0 : 0 - stackOf(sale);
  requireChipsLeft(tournament, chipChange, isEntrySale(sale) && !isWaiting ? 1 : 0);
  return { sale, transfers: reversed(transfersOf({ ...sale, ...by })), chipChange };
}

/** The sale never happened. */
export function undoSale(tournament: Tournament, sale: Sale, context: Context): CorrectionEvent[] {
  const by = { tender: sale.tender, drawerId: correctingDrawer(sale.drawerId, context) };
  const type = isEntrySale(sale) ? "entryUndone" : "topUpUndone";
  return [{ type, actionId: context.actionId, undoes: sale.actionId, ...takeBack(tournament, sale, by) }];
}

export interface Refund {
  saleId: string;
  /** By default, as it was paid. `owes` leaves the money on the player's tab. */
  tender?: Tender | undefined;
}

/** The sale happened, and the money goes back now. Refunding an entry refunds what was bought for it too. */
export function refund(
  tournament: Tournament,
  { saleId, tender }: Refund,
  context: Context,
): CorrectionEvent[] {
  requireUnfinished(tournament);
  const asked = findSale(tournament, saleId);
  const sales = isEntrySale(asked)
    ? tournament.sales.filter(({ entryId }) => entryId === asked.entryId)
    : [asked];
  const events: CorrectionEvent[] = [];
  for (const sale of sales.toReversed()) {
    // What was never paid is not handed back.
    const by = {
      tender: sale.tender === "owes" ? sale.tender : (tender ?? sale.tender),
      drawerId: currentDrawer(context),
    };
    events.push({
      type: "refunded",
      tender: by.tender,
      ...takeBack(events.reduce(evolve, tournament), sale, by),
    });
  }
  return events;
}
