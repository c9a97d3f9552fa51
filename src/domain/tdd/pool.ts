import { toMultiple } from "../formula/values.ts";
import type { NightRecord, Purchase } from "../history/record.ts";
import { sumOf } from "../lists.ts";
import { money, type Money } from "../money/money.ts";
import { rakeOf } from "../structures/price.ts";
import type { Context } from "./context.ts";
import { splitsOf, type Offered } from "./prices.ts";
import type { Save } from "./save.ts";

const ROUNDINGS = [Math.round, Math.ceil, Math.round, Math.floor];

const poolPartOf = (sale: Pick<Purchase, "amount" | "bounty" | "rake">): number =>
  sale.amount - sale.bounty - rakeOf(sale);

function fixedRakeOf({ Financials: saved }: Save, collected: number, context: Context): Money[] {
  const { Type, Real, Percent, Round, RoundToNearest } = saved.FixedRake;
  if ((Type || saved.FixedRakeType) !== 1) return Real.map(context.money);
  const rounding = Round || saved.FixedRakeRounding;
  const unit = (rounding > 0 && context.money(RoundToNearest || saved.FixedRakeRoundToNearest)) || 1;
  return [...Percent, ...saved.FixedRakePercent].map((percent) =>
    money(toMultiple((collected * Math.min(100, percent)) / 100, unit, ROUNDINGS[rounding])),
  );
}

/** With no names, a save has only counts, each at the usual price. */
function countedIn({ Players: { Config } }: Save, prices: Offered[]): number {
  const counts = {
    buyIn: Config.NumberOfEntries,
    rebuy: Config.NumberOfRebuys,
    addOn: Config.NumberOfAddOns,
  };
  return sumOf(Object.entries(counts), ([kind, count]) => {
    const price = prices.find((each) => each.kind === kind);
    return price ? count * poolPartOf(price) : 0;
  });
}

export function poolOf(
  save: Save,
  purchases: Purchase[],
  prices: Offered[],
  context: Context,
): NightRecord["pool"] {
  const { HouseContribution, GuaranteedPot } = save.Financials;
  const collected = Math.max(
    0,
    save.Players.Config.TrackPlayers ? sumOf(purchases, poolPartOf) : countedIn(save, prices),
  );
  const fixedRake = splitsOf(fixedRakeOf(save, collected, context));
  const houseContribution = context.money(HouseContribution);
  const pot = Math.max(0, collected - rakeOf({ rake: fixedRake }) + houseContribution);
  const overlay = money(Math.max(0, context.money(GuaranteedPot) - pot));
  return { prizePool: money(pot + overlay), fixedRake, houseContribution, overlay };
}
