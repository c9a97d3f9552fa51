import { sumOf } from "#domain/lists.ts";
import type { Currency } from "#domain/money/currency.ts";
import { formatMoney, formatNumber } from "#web/platform/index.ts";
import type { PriceValue, SalesValue } from "../values.ts";

/** What a price has left for a bounty once the rake is taken. */
export const afterRake = ({ amount, rake }: PriceValue): number =>
  amount - sumOf(rake, (split) => split.amount);

export function setBounty(price: PriceValue, amount: number): void {
  price.bounty = amount;
  if (amount > 0) price.bountyChips ??= 1;
}

/** A buy-in that carries a bounty of no named kind is played as a fixed one. */
export function bountyKindOf({ bounty, buyIn }: SalesValue): SalesValue["bounty"]["kind"] {
  return bounty.kind === "none" && buyIn.bounty > 0 ? "fixed" : bounty.kind;
}

export function copyOfPrice({ amount, chips, rake, bounty, bountyChips }: PriceValue): PriceValue {
  return { amount, chips, rake: rake.map((split) => ({ ...split })), bounty, bountyChips };
}

/** "2 at €20 for 10,000 chips", or false when it is not sold. */
export function offerWords(
  { max, amount, chips }: PriceValue & { max: number | null },
  currency: Currency,
): string | false {
  return (
    max !== 0 && `${max ?? "Unlimited"} at ${formatMoney(amount, currency)} for ${formatNumber(chips)} chips`
  );
}
