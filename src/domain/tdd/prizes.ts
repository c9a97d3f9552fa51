import type { NightRecord } from "../history/record.ts";
import { groupBy, range, sumOf } from "../lists.ts";
import { apportion, money, NO_MONEY, type Money } from "../money/money.ts";
import { unitsOf } from "../points/units.ts";
import { MAX_ENTRIES } from "../tournament/entries/settings.ts";
import { oneLine, type Context } from "./context.ts";
import type { Field } from "./places.ts";
import type { Portion, Save, SavedPrize } from "./save.ts";

export interface Winnings {
  prize: number;
  sidePrizes: number;
  prizePoints: number;
}

interface Award {
  name: string;
  place: number | null;
  amount: Money;
  points: number;
  isCash: boolean;
  playerIds: string[];
}

type Chop = Save["Players"]["Chops"]["Chops"][number];

export const placeOf = ({ Type, Recipient }: SavedPrize): number | null => {
  const place = Number(Recipient);
  return Type === 0 && Number.isInteger(place) && place >= 1 && place <= MAX_ENTRIES ? place : null;
};

/** Who holds each place, where a tie holds all the places that it spans. */
function holdersOf(places: ReadonlyMap<string, number>): Map<number, string[]> {
  return new Map(
    [...groupBy(places.keys(), (id) => places.get(id) ?? 0)].flatMap(([place, ids]) =>
      range(place, place + ids.length - 1).map((each) => [each, ids] as const),
    ),
  );
}

function split(amount: number, weights: number[]): number[] {
  const shares = apportion(
    money(Math.abs(amount)),
    weights.map((weight) => Math.round(weight * 1e4)),
  );
  return shares.map((share) => (amount < 0 ? -share : share));
}

/** The methods are percent, exact amounts, chip counts and ICM. Exact amounts stand as they were typed. */
function chopShares(
  { Portions, CashMethod, PointsMethod }: Chop,
  pooled: Award[],
  context: Context,
): Omit<Winnings, "sidePrizes">[] {
  const each = (figureOf: (portion: Portion) => number): number[] =>
    Portions.map(([, portion]) => figureOf(portion));
  const [cash, points] = [sumOf(pooled, ({ amount }) => amount), sumOf(pooled, (award) => award.points)];
  const cashShares =
    CashMethod === 1
      ? each(({ CashReal }) => context.money(CashReal))
      : split(
          cash,
          each((portion) =>
            CashMethod === 0
              ? portion.CashPercent
              : (CashMethod === 3 && portion.CashICM) || portion.CashChipCount,
          ),
        );
  const pointShares =
    PointsMethod === 1
      ? each(({ PointsReal }) => unitsOf(PointsReal))
      : split(
          points,
          each((portion) => (PointsMethod === 0 ? portion.PointsPercent : portion.PointsChipCount)),
        );
  const shared = sumOf(cashShares, Number);
  if (shared !== cash)
    context.warn(
      `A chop shares out ${context.written(shared)}, and its prizes add up to ${context.written(cash)}. It came in as stored.`,
    );
  return cashShares.map((prize, index) => ({ prize, prizePoints: pointShares[index] ?? 0 }));
}

/** Prizes as that program last worked them out, and who got them. */
export function prizesOf(
  { Prizes, Players }: Save,
  field: Field,
  places: ReadonlyMap<string, number>,
  isFinished: boolean,
  context: Context,
): Pick<NightRecord, "payouts" | "otherPrizes"> & { winningsOf: (id: string) => Winnings } {
  const holders = isFinished ? holdersOf(places) : new Map<number, string[]>();
  const awards = Prizes.Prizes.map((prize): Award => {
    const place = placeOf(prize);
    const awarded = [...new Set(prize.AwardedToPlayers)].filter((id) => field.has(id));
    if (prize.CalculatedAmount < 0) context.warn("A prize is below zero, and came in as nothing.");
    const isCash = prize.AmountType !== 2;
    return {
      ...{ place, isCash, points: unitsOf(prize.CalculatedPoints) },
      name: oneLine([prize.Description, prize.NonMonetary].filter(Boolean).join(": "), 200),
      amount: isCash ? context.money(Math.max(0, prize.CalculatedAmount)) : NO_MONEY,
      playerIds: awarded.length > 0 ? awarded : (holders.get(place ?? 0) ?? []),
    };
  });

  const winnings = new Map<string, Winnings>();
  function winningsOf(id: string): Winnings {
    const own = winnings.get(id) ?? { prize: 0, sidePrizes: 0, prizePoints: 0 };
    winnings.set(id, own);
    return own;
  }

  // A chopped prize lists every player in the chop, each at its full amount.
  const unchopped = new Set(awards);
  for (const chop of Players.Chops.Chops) {
    const ids = chop.Portions.map(([id]) => id);
    const pooled = [...unchopped].filter(
      ({ place, playerIds }) =>
        place !== null && playerIds.length > 0 && playerIds.every((id) => ids.includes(id)),
    );
    if (pooled.length === 0) continue;
    for (const award of pooled) unchopped.delete(award);
    for (const [index, share] of chopShares(chop, pooled, context).entries()) {
      const own = winningsOf(ids[index] ?? "");
      own.prize += share.prize;
      own.prizePoints += share.prizePoints;
    }
  }
  for (const { place, amount, points, playerIds } of unchopped) {
    const [cash, shares] = [amount, points].map((figure) =>
      split(
        figure,
        playerIds.map(() => 1),
      ),
    );
    for (const [index, id] of playerIds.entries()) {
      winningsOf(id)[place === null ? "sidePrizes" : "prize"] += cash?.[index] ?? 0;
      winningsOf(id).prizePoints += shares?.[index] ?? 0;
    }
  }

  const byPlace = groupBy(
    awards.filter(({ place }) => place !== null),
    ({ place }) => place ?? 0,
  );
  return {
    winningsOf,
    payouts: [...byPlace]
      .map(([place, some]) => ({ place, amount: money(sumOf(some, ({ amount }) => amount)) }))
      .sort((a, b) => a.place - b.place),
    otherPrizes: awards
      .filter(({ place, isCash }) => place === null || !isCash)
      .slice(0, 1000)
      .map(({ name, amount, playerIds }) => ({ name, amount, playerIds: playerIds.slice(0, 100) })),
  };
}
