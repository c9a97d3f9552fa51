import { requireAfterDeal } from "../deals/guard.ts";
import { madeBy } from "../entries/involvement.ts";
import { evolve, type TournamentEvent } from "../evolve.ts";
import type { Context, Hand, Tournament } from "../state.ts";
import { requireRetractable, reseat } from "./reseat.ts";
import { undoSale } from "./take-back.ts";

export function undoBust(tournament: Tournament, hand: Hand, context: Context): TournamentEvent[] {
  requireAfterDeal(tournament, tournament.hands.indexOf(hand));
  requireRetractable(tournament, hand.busts, hand.actionId);
  const { opening, reinstated } = reseat(
    tournament,
    hand.busts.filter(({ rebuyId }) => rebuyId === undefined),
    context,
  );
  const events: TournamentEvent[] = [
    ...opening,
    { type: "bustUndone", actionId: context.actionId, undoes: hand.actionId, reinstated },
  ];
  for (const sale of madeBy(tournament.sales, hand.actionId)) {
    events.push(...undoSale(events.reduce(evolve, tournament), sale, context));
  }
  return events;
}
