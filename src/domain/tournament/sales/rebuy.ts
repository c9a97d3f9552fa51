import { money, NO_MONEY, type Chips } from "../../money/money.ts";
import { refuse, refuseField } from "../../refusal.ts";
import { reseat, requireNoReentry } from "../corrections/reseat.ts";
import { requireNoDeal } from "../deals/guard.ts";
import { findEntry, findSeated, handThatBusted } from "../entries/field.ts";
import { transfersOf } from "../entries/sale.ts";
import type { TournamentEvent } from "../evolve.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import { hasLeft } from "./limits.ts";
import { limit, newSale, type Terms } from "./sell.ts";
import { areRebuysOpen } from "./windows.ts";

export interface Rebuy extends Terms {
  entryId: string;
  /** Of a player who is still in, where rebuys depend on the stack. */
  stack?: Chips | undefined;
}

/** Tops up a short stack, or takes back a bust: the player keeps their entry, and their seat if it is still free. */
export function rebuy(tournament: Tournament, command: Rebuy, context: Context): TournamentEvent[] {
  requirePlaying(tournament);
  requireNoDeal(tournament);
  const { entryId, stack } = command;
  const { playerId, status } = findEntry(tournament, entryId);
  const offer = tournament.settings.rebuy;
  if (offer.chips === 0) refuse("no_rebuys", "This tournament has no rebuys. Turn them on in its settings.");
  const bust =
    status === "busted"
      ? handThatBusted(tournament, entryId)?.busts.find((each) => each.entryId === entryId)
      : undefined;
  if (bust?.removal)
    refuse("stack_removed", "{player}'s stack was taken out of play, so they cannot rebuy.", { playerId });
  if (bust) requireNoReentry(tournament, entryId, "already_entered");
  else findSeated(tournament, entryId);
  if (tournament.drum) refuse("envelopes_started", "The mystery bounties have begun, so nobody can rebuy.");

  if (!areRebuysOpen(tournament, context.nowMs)) limit(command, "rebuys_closed", "Rebuys are closed.");
  if (!hasLeft(tournament, entryId, "rebuy"))
    limit(command, "rebuy_limit_reached", "{player} has used every rebuy.", { playerId });
  if (!bust && offer.maxStack !== null && !command.isOverride) {
    if (stack === undefined && offer.maxStack > 0)
      refuseField("stack", "Give the player's stack: rebuys depend on it.");
    const sentence =
      offer.maxStack === 0
        ? "{player} can rebuy only on busting."
        : `A rebuy takes ${offer.maxStack.toLocaleString("en")} chips or fewer.`;
    if (offer.maxStack === 0 || (stack ?? 0) > offer.maxStack)
      limit(command, "stack_too_large", sentence, { playerId });
  }

  // A player who was not knocked out still has their bounty, and buys no second one.
  const price = bust ? offer : { ...offer, amount: money(offer.amount - offer.bounty), bounty: NO_MONEY };
  const sale = newSale("rebuy", entryId, price, command, context);
  const { opening, reinstated } = reseat(tournament, bust ? [bust] : [], context);
  const seat = reinstated[0]?.seat ?? null;
  return [
    ...opening,
    {
      type: "rebought",
      actionId: context.actionId,
      sale,
      seat,
      transfers: transfersOf(sale),
      chipChange: sale.price.chips,
    },
  ];
}
