import type { NightRecord, Purchase } from "../history/record.ts";
import { sumOf } from "../lists.ts";
import { money, type Money } from "../money/money.ts";
import { unitsOf } from "../points/units.ts";
import { MAX_RAKE_SPLITS } from "../structures/price.ts";
import { oneLine, type Context } from "./context.ts";
import type { Save, SavedOffer, SavedSale } from "./save.ts";

export type Offered = NightRecord["prices"][number];
type Profile = Pick<SavedOffer, "Fee" | "Rake" | "Chips" | "Points" | "BountyChipCost"> & { Name: string };

/** A save keeps no names for its rakes. */
export function splitsOf(amounts: readonly Money[]): Purchase["rake"] {
  const last = MAX_RAKE_SPLITS - 1;
  return [...amounts.slice(0, last), money(sumOf(amounts.slice(last), Number))]
    .map((amount, index) => ({ category: index === 0 ? "house" : `Rake ${index + 1}`, amount }))
    .filter(({ amount }) => amount > 0);
}

/** That program's amount includes the rake and leaves out the bounty chip; Felt's is all that was paid. */
export function paidFor(
  { Amount, Rake, Chips, Points, PersonalBounty }: Omit<SavedSale, "Time" | "Round">,
  context: Context,
): Omit<Purchase, "kind" | "at" | "level"> {
  const bounty = context.money(PersonalBounty);
  return {
    amount: money(context.money(Amount) + bounty),
    rake: splitsOf(Rake.map(context.money)),
    bounty,
    chips: context.chips(Chips),
    points: unitsOf(Points),
  };
}

/** The usual one first. */
function profilesOf({ Profiles, DefIndex }: SavedOffer, only: Profile): Profile[] {
  const usual = Profiles[DefIndex] ?? Profiles[0];
  return usual
    ? [usual, ...Profiles.filter((profile) => profile !== usual && profile.Enabled)].slice(0, 30)
    : [only];
}

export function pricesOf({ Financials: money }: Save, context: Context): Offered[] {
  const { EntryFee: Fee, PPRake: Rake, StartingChips: Chips, PointsForBuyin: Points } = money;
  const offers = {
    buyIn: profilesOf(money.Buyins, {
      Name: "Buy-in",
      Fee,
      Rake,
      Chips,
      Points,
      BountyChipCost: money.DefaultBounty,
    }),
    rebuy: profilesOf(money.Rebuys, { Name: "Rebuy", ...money.Rebuys }),
    addOn: profilesOf(money.AddOns, { Name: "Add-on", ...money.AddOns }),
  };
  return (["buyIn", "rebuy", "addOn"] as const).flatMap((kind) =>
    offers[kind].map((profile) => {
      const PersonalBounty = money.UseBounties && kind !== "addOn" ? profile.BountyChipCost : 0;
      return {
        kind,
        name: oneLine(profile.Name, 80),
        ...paidFor({ ...profile, Amount: profile.Fee, PersonalBounty }, context),
      };
    }),
  );
}
