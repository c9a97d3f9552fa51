import { refuse } from "../../refusal.ts";
import type { Tournament } from "../state.ts";

/** A deal rests on who was in and what they played for, so whatever would change that must wait for its undo. */
export function requireNoDeal({ deal }: Tournament): void {
  if (deal)
    refuse("deal_stands", "The players have made a deal. Undo that first.", { blockedBy: deal.actionId });
}

/** For a change to the hand at this index, or before it. No hand comes after a deal that ended play. */
export function requireAfterDeal(tournament: Tournament, handIndex: number): void {
  const { deal } = tournament;
  if (deal && (deal.finishingOrder || handIndex < deal.handsPlayed)) requireNoDeal(tournament);
}
