import { remembered } from "../../indexes.ts";
import { refuse, Refusal } from "../../refusal.ts";
import { undoPayment } from "../cash/pay.ts";
import { activeEntries, alternates } from "../entries/field.ts";
import { madeBy } from "../entries/involvement.ts";
import { evolve, type TournamentEvent } from "../evolve.ts";
import { settledActions } from "../formats/restarts/settled.ts";
import { undoableFormatActions, undoFormatAction } from "../formats/undo.ts";
import { reopening } from "../lifecycle/reopen.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import { undoSidePrize } from "../pool/side-prizes.ts";
import { undoSkip } from "../seating/alternates.ts";
import type { Context, Tournament } from "../state.ts";
import { undoSale } from "./take-back.ts";
import { undoAdjustment } from "./undo-adjustment.ts";
import { undoBust } from "./undo-bust.ts";
import { undoMove } from "./undo-move.ts";

/** Each kind of action has its own named correction. Nothing is ever deleted. */
function correct(tournament: Tournament, actionId: string, context: Context): TournamentEvent[] {
  const ofFormat = undoFormatAction(tournament, actionId, context);
  if (ofFormat) return ofFormat;
  const isTarget = (action: { actionId: string }): boolean => action.actionId === actionId;
  const payment = tournament.payments.find(isTarget);
  if (payment) return undoPayment(tournament, payment, context);
  const award = tournament.sideAwards.find(isTarget);
  if (award && tournament.stage !== "cancelled") return undoSidePrize(tournament, award, context);

  requireUnfinished(tournament);
  // Chips may have left play with a player, or as a penalty.
  const adjustment = tournament.chipAdjustments.find(isTarget);
  const chipsBack = adjustment ? undoAdjustment(tournament, adjustment, context) : [];
  const correction = { actionId: context.actionId, undoes: actionId };
  const [hand] = madeBy(tournament.hands, actionId);
  if (hand) return [...undoBust(tournament, hand, context), ...chipsBack];
  const penalty = tournament.penalties.find(isTarget);
  if (penalty) return [{ type: "penaltyUndone", entryId: penalty.entryId, ...correction }, ...chipsBack];
  if (adjustment) return chipsBack;
  const skip = tournament.skips.find(isTarget);
  if (skip) return undoSkip(tournament, skip, context);
  const [sale] = madeBy(tournament.sales, actionId);
  if (sale) return undoSale(tournament, sale, context);
  const reseating = tournament.reseatings.find(isTarget);
  if (reseating) return undoMove(tournament, reseating, context);
  if (tournament.deal?.actionId === actionId) return [{ type: "dealUndone", ...correction }];
  if (tournament.refunds.some(isTarget)) refuse("already_refunded", "That sale has been refunded.");
  throw new Refusal("missing", "action_not_found", "There is no such action to undo.");
}

/** The deal that ended play, or the last hand: as played, and as recorded if a missed bust came after it. */
function lastWords({ deal, hands, lastRecordedHand }: Tournament): string[] {
  if (deal?.finishingOrder) return [deal.actionId];
  return hands
    .filter((hand) => hand === hands.at(-1) || hand.actionId === lastRecordedHand)
    .map(({ actionId }) => actionId);
}

export function undo(
  tournament: Tournament,
  { actionId }: { actionId: string },
  context: Context,
): TournamentEvent[] {
  if (Object.hasOwn(tournament.undone, actionId)) {
    refuse("already_undone", "That has already been undone.", { blockedBy: tournament.undone[actionId] });
  }
  // A slip of the thumb on the last hand must not need an admin to put right.
  const opening =
    tournament.stage === "completed" && lastWords(tournament).includes(actionId)
      ? reopening(tournament, context, false)
      : [];
  return [...opening, ...correct(opening.reduce(evolve, tournament), actionId, context)];
}

function standingActions(tournament: Tournament): string[] {
  const { stage, hands, sales, reseatings, chipAdjustments, payments, deal } = tournament;
  const sideAwards = tournament.sideAwards.filter(({ isForfeit }) => !isForfeit);
  const idsOf = (actions: readonly { actionId: string }[]): string[] =>
    actions.map((action) => action.actionId);
  if (stage === "cancelled" || stage === "imported") return idsOf(payments);
  if (stage === "completed") return [...idsOf([...payments, ...sideAwards]), ...lastWords(tournament)];
  const stillIn = new Set(activeEntries(tournament).map(({ id }) => id));
  const waiting = new Set(alternates(tournament).map(({ id }) => id));
  const withMovers = reseatings.filter(({ moves }) => moves.some(({ entryId }) => stillIn.has(entryId)));
  return idsOf([
    ...hands,
    ...sales,
    ...withMovers,
    ...chipAdjustments,
    ...tournament.penalties,
    ...tournament.skips.filter(({ entryId }) => waiting.has(entryId)),
    ...payments,
    ...sideAwards,
    ...(deal ? [deal] : []),
  ]);
}

export const undoableActions = remembered((tournament: Tournament): ReadonlySet<string> => {
  const settled = settledActions(tournament);
  const standing = [...standingActions(tournament), ...undoableFormatActions(tournament)];
  return new Set(standing.filter((actionId) => !settled.has(actionId)));
});
