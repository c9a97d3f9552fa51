import { sumOf } from "../lists.ts";
import { money, type Money } from "../money/money.ts";
import { MAX_PAID_PLACES, sharesFor } from "../structures/payout-brackets.ts";
import type { PayoutRules } from "../tournament/payouts/settings.ts";
import { generateLadder, paidPlaces } from "./generate.ts";
import { ladderByShares } from "./shares.ts";

export interface Field {
  entries: number;
  players: number;
}

type Rules = PayoutRules & { roundingUnit: number };

function fixedLadder(amounts: readonly Money[], pool: Money, rules: Rules): Money[] {
  const surplus = pool - sumOf(amounts, (amount) => amount);
  if (surplus < 0) return ladderByShares(pool, amounts, rules);
  const extra = rules.remainder === "spread" ? ladderByShares(money(surplus), amounts, rules) : [surplus];
  return amounts.map((amount, index) => money(amount + (extra[index] ?? 0)));
}

/** A place that nobody can finish in pays nothing, and its share goes to the others. */
function plainLadder(rules: Rules, pool: Money, { entries, players }: Field): Money[] {
  const { basisPoints, amounts, percentOfField, brackets, roundingUnit } = rules;
  const fieldSize = rules.countEntries ? entries : players;
  if (basisPoints) return ladderByShares(pool, basisPoints.slice(0, players), rules);
  if (amounts) return fixedLadder(amounts.slice(0, players), pool, rules);
  if (!percentOfField) return ladderByShares(pool, sharesFor(brackets, fieldSize).slice(0, players), rules);
  return generateLadder({
    ...percentOfField,
    pool,
    roundingUnit,
    places: Math.min(players, MAX_PAID_PLACES, paidPlaces(fieldSize, percentOfField.paidPercent)),
  });
}

/** What each place pays under some rules: they sum to the pool, and none is above the one before. */
export function ladderFor(rules: Rules, pool: Money, field: Field): Money[] {
  const paying = (sum: Money): Money[] => plainLadder(rules, sum, field).filter((amount) => amount > 0);
  const { bubblePrize } = rules;
  const whole = paying(pool);
  if (!bubblePrize || whole.length === 0 || whole.length >= field.players) return whole;

  const [first = 0, second = 0] = whole;
  const wanted = Math.min(bubblePrize.amount, whole.at(-1) ?? 0);
  if (bubblePrize.paidBy === "first" && first - wanted >= Math.max(second, wanted))
    return [money(first - wanted), ...whole.slice(1), money(wanted)];
  // Everyone chips in, which lowers the last prize too; what would put the bubble above it goes back to first.
  const amount = Math.min(wanted, Math.floor(pool / 2));
  // Rounding can spread a smaller pool over more places.
  const [top = 0, ...rest] = paying(money(pool - amount)).slice(0, whole.length);
  const bubble = Math.min(amount, rest.at(-1) ?? top);
  const below = [...rest, bubble];
  return [pool - sumOf(below, (prize) => prize), ...below].filter((prize) => prize > 0).map(money);
}

export interface Tier {
  from: number;
  to: number;
  amount: number;
}

/** Runs of places with the same prize, as a payout sheet lists them. */
export function tiersOf(amounts: readonly number[]): Tier[] {
  const tiers: Tier[] = [];
  amounts.forEach((amount, index) => {
    const last = tiers.at(-1);
    if (last?.amount === amount) last.to = index + 1;
    else tiers.push({ from: index + 1, to: index + 1, amount });
  });
  return tiers;
}
