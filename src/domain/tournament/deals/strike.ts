import { sumOf } from "../../lists.ts";
import { NO_MONEY, total, type Money } from "../../money/money.ts";
import { refuse, refuseField } from "../../refusal.ts";
import { findSeated, stillIn } from "../entries/field.ts";
import { isFieldOpen } from "../entries/registration.ts";
import { rulesOf } from "../formats/rules.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import { payouts } from "../payouts/pool.ts";
import type { Context, Tournament } from "../state.ts";
import type { DealEvent } from "./events.ts";
import { requireNoDeal } from "./guard.ts";
import type { Deal, DealShare } from "./state.ts";

export interface DealTable {
  /** Changes with any bust or change of prizes, which voids a quote made on the old one. */
  basis: string;
  entryIds: string[];
  /** One for each player left, best first. */
  prizes: Money[];
}

/** What there is to deal for now, or the reason why no deal can be made. */
export function dealTable(tournament: Tournament, nowMs: number): DealTable {
  requirePlaying(tournament);
  requireNoDeal(tournament);
  const whyNot = rulesOf(tournament).whyNoDeal(tournament);
  if (whyNot) refuse("no_deal_in_format", whyNot);
  if (isFieldOpen(tournament, nowMs))
    refuse("registration_open", "Close entries first, so that the prizes are final.");
  const entryIds = stillIn(tournament).map(({ id }) => id);
  if (entryIds.length < 2) refuse("too_few_players", "A deal takes at least two players.");
  const ladder = payouts(tournament);
  const prizes = entryIds.map((_, index) => ladder[index]?.amount ?? NO_MONEY);
  const ladderMark = prizes.reduce<number>(
    (mark, prize) => (mark * 31 + (prize % 1_000_003)) % 2_147_483_647,
    7,
  );
  return {
    basis: [entryIds.length, total(prizes), ladderMark, tournament.hands.at(-1)?.actionId ?? ""].join("-"),
    entryIds,
    prizes,
  };
}

export interface StrikeDeal {
  basis: string;
  method: Deal["method"];
  shares: readonly DealShare[];
  playFor?: readonly Money[] | undefined;
  endsPlay?: boolean | undefined;
  /** With `endsPlay`: the entries, best place first. By default, by stack. */
  finishingOrder?: readonly string[] | undefined;
  /** The director has seen that the stacks do not add up to the chips in play. */
  acceptsGap?: boolean | undefined;
}

function orderOf({ shares, playFor = [], finishingOrder }: StrikeDeal): readonly string[] {
  if (playFor.some((held) => held > 0))
    refuseField("endsPlay", "Play cannot end while money is left to play for.");
  const byStack = shares.toSorted((a, b) => b.stack - a.stack).map(({ entryId }) => entryId);
  if (finishingOrder && finishingOrder.toSorted().join() !== byStack.toSorted().join()) {
    refuseField("finishingOrder", "Must list each player in the deal once.");
  }
  return finishingOrder ?? byStack;
}

export function strikeDeal(
  tournament: Tournament,
  command: StrikeDeal,
  { actionId, nowMs }: Context,
): DealEvent[] {
  const { basis, entryIds, prizes } = dealTable(tournament, nowMs);
  const { method, shares, playFor = [], endsPlay } = command;
  if (command.basis !== basis)
    refuse("quote_void", "A bust or a change of prizes has voided that quote. Count the stacks again.");
  for (const { entryId } of shares) findSeated(tournament, entryId);
  if (new Set(shares.map(({ entryId }) => entryId)).size !== shares.length || shares.length < 2) {
    refuseField("shares", "Must list at least two players, each once.");
  }

  const isPartial = shares.length < entryIds.length;
  const agreed = total([...shares.map(({ amount }) => amount), ...playFor]);
  if (isPartial && (endsPlay || playFor.length > 0))
    refuseField("shares", "Ending play or holding money back takes everyone who is left.");
  if (isPartial && agreed === 0) refuseField("shares", "Somebody needs a share above zero.");
  if (playFor.length > shares.length) refuseField("playFor", "Has more places than there are players.");
  if (!isPartial && agreed !== total(prizes)) {
    refuseField(
      "shares",
      `With what is left to play for, they come to ${agreed > total(prizes) ? "more" : "less"} than the prizes still open.`,
    );
  }
  const gap = tournament.chipsInPlay - sumOf(shares, (share) => share.stack);
  if (!isPartial && gap !== 0 && (method === "icm" || method === "chipChop") && !command.acceptsGap) {
    const apart = `${Math.abs(gap).toLocaleString("en")} ${gap > 0 ? "short of" : "over"}`;
    refuse("stacks_mismatch", `The stacks are ${apart} the chips in play. Count again, or accept the gap.`);
  }

  const finishingOrder = endsPlay ? orderOf(command) : null;
  const standing = { playersLeft: entryIds.length, handsPlayed: tournament.hands.length };
  return [
    {
      type: "dealStruck",
      actionId,
      deal: { actionId, method, shares, playFor, isPartial, finishingOrder, ...standing },
    },
  ];
}
