import { refuseField } from "../../refusal.ts";
import { settleEnvelopes } from "../bounties/envelopes.ts";
import { requireAfterDeal } from "../deals/guard.ts";
import { evolve, type TournamentEvent } from "../evolve.ts";
import type { Removal } from "../floor/state.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import { rebuy } from "../sales/rebuy.ts";
import type { Terms } from "../sales/sell.ts";
import type { Context, Tournament } from "../state.ts";
import { findSeated } from "./field.ts";
import { checkedBusts, indexOfHand, type BustDraft } from "./hand.ts";

export interface BustOut {
  busts: readonly (BustDraft & { rebuy?: Terms | undefined })[];
  /** For someone who left unnoticed: the action of the first hand played after they did. */
  before?: string | undefined;
}

export function handEvents(
  tournament: Tournament,
  command: BustOut,
  context: Context,
  removal?: Removal,
): TournamentEvent[] {
  // Two phones may send the last bust together: the second should hear who was first, not that play is over.
  for (const { entryId } of command.busts) findSeated(tournament, entryId);
  requirePlaying(tournament);
  const { hands, handForHand } = tournament;
  const index = command.before === undefined ? hands.length : indexOfHand(hands, command.before);
  requireAfterDeal(tournament, index);

  const busts = checkedBusts(tournament, command.busts, hands, index);
  const isDealtTogether = handForHand && command.before === undefined && !removal;
  return [
    // Envelopes that time alone has made due begin before this hand, whether or not a timer has fired.
    ...(tournament.drum ? [] : settleEnvelopes(tournament, context)),
    {
      type: "busted",
      actionId: context.actionId,
      busts: removal ? busts.map((each) => ({ ...each, removal })) : busts,
      before: command.before ?? null,
      ...(isDealtTogether && { dealId: handForHand.dealId }),
    },
  ];
}

/** One hand, with everyone who went out on it and any of them who rebuys at once. */
export function bust(tournament: Tournament, command: BustOut, context: Context): TournamentEvent[] {
  const events = handEvents(tournament, command, context);
  command.busts.forEach(({ entryId, rebuy: terms }, position) => {
    if (!terms) return;
    if (command.before !== undefined)
      refuseField(`busts.${position}.rebuy`, "A rebuy goes only with the latest hand.");
    events.push(...rebuy(events.reduce(evolve, tournament), { ...terms, entryId }, context));
  });
  return events;
}
