import { refuse } from "../../refusal.ts";
import { isSameJson } from "../../same.ts";
import { requireAfterDeal } from "../deals/guard.ts";
import { checkedBusts, indexOfHand, type BustDraft } from "../entries/hand.ts";
import type { TournamentEvent } from "../evolve.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import type { Context, Hand, Tournament } from "../state.ts";
import { requireRetractable, reseat } from "./reseat.ts";

export interface AmendHand {
  /** The action that recorded the hand. */
  actionId: string;
  busts: readonly BustDraft[];
  /** Moves it before another hand, or with null to the end. Left out, it keeps its place. */
  before?: string | null | undefined;
}

/** Puts right who went out on a past hand, who knocked them out, or when it was played. */
export function amendHand(tournament: Tournament, command: AmendHand, context: Context): TournamentEvent[] {
  requirePlaying(tournament);
  const oldIndex = indexOfHand(tournament.hands, command.actionId);
  const old = tournament.hands[oldIndex] as Hand;
  const others = tournament.hands.toSpliced(oldIndex, 1);
  const index =
    command.before === undefined
      ? oldIndex
      : command.before === null
        ? others.length
        : indexOfHand(others, command.before);

  const busts = checkedBusts(tournament, command.busts, others, index, old.busts);
  if (index === oldIndex && isSameJson(busts, old.busts))
    refuse("nothing_changed", "That is how the hand already stands.");
  const dropped = old.busts.filter(({ entryId }) => !busts.some((bust) => bust.entryId === entryId));
  if (index !== oldIndex || dropped.length > 0 || busts.length !== old.busts.length)
    requireAfterDeal(tournament, Math.min(index, oldIndex));
  if (dropped.some(({ removal }) => removal))
    refuse("stack_removed", "Their stack left play with them. Undo that instead.", {
      blockedBy: old.actionId,
    });
  requireRetractable(tournament, dropped);

  // Those who are out after all leave their seats before anyone draws one.
  const leaving = new Set(
    busts
      .filter(({ entryId }) => !old.busts.some((bust) => bust.entryId === entryId))
      .map(({ entryId }) => entryId),
  );
  const entries = tournament.entries.map((entry) =>
    leaving.has(entry.id) ? { ...entry, seat: null } : entry,
  );
  const { opening, reinstated } = reseat({ ...tournament, entries }, dropped, context);
  // Moved in time, it is no longer part of its hand-for-hand deal.
  const hand = index === oldIndex ? { ...old, busts } : { actionId: old.actionId, busts };
  return [
    ...opening,
    {
      type: "handAmended",
      amendedBy: context.actionId,
      hand,
      before: others[index]?.actionId ?? null,
      reinstated,
    },
  ];
}
