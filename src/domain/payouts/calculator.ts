import type { Money } from "../money/money.ts";
import { refuseField } from "../refusal.ts";
import { MAX_PAID_PLACES } from "../structures/payout-brackets.ts";
import { generateLadder, paidPlaces, type LadderRequest } from "./generate.ts";

export interface PayoutsRequest extends Omit<LadderRequest, "places"> {
  entries: number;
  paidPercent: number;
  places?: number | undefined;
}

/** A ladder exactly as asked for, or a refusal at the field to change. */
export function calculatePayouts(request: PayoutsRequest): { place: number; amount: Money }[] {
  const { entries, pool, paidPercent, firstPrize } = request;
  const field = request.places === undefined ? "paidPercent" : "places";
  const places = request.places ?? paidPlaces(entries, paidPercent);
  if (places > Math.min(entries, MAX_PAID_PLACES))
    refuseField(field, "Cannot pay more places than there are entries, or than 10,000.");
  const ladder = generateLadder({ ...request, places });
  if (ladder.length < places || pool < (request.smallestPrize ?? 0)) {
    refuseField(
      request.smallestPrize ? "smallestPrize" : "roundingUnit",
      `The pool cannot pay this to each of ${places} places.`,
    );
  }
  if (firstPrize && ladder[0] !== firstPrize)
    refuseField("firstPrize", `Does not fit this pool: the nearest that does is ${ladder[0] ?? 0}.`);
  return ladder.map((amount, index) => ({ place: index + 1, amount }));
}
