import type { NightRecord, PlayerRecord, Purchase } from "../history/record.ts";
import { sumOf } from "../lists.ts";
import { money } from "../money/money.ts";
import { unitsOf } from "../points/units.ts";
import { instantOf, oneLine, type Context } from "./context.ts";
import { huntsOf } from "./knockouts.ts";
import { isStillIn, placesOf, type Field } from "./places.ts";
import { poolOf } from "./pool.ts";
import { paidFor, pricesOf } from "./prices.ts";
import { placeOf, prizesOf } from "./prizes.ts";
import type { Save, SavedPlayer, SavedSale } from "./save.ts";
import { settingsOf } from "./settings.ts";

function stateOf({ StartTime, EndTime, Prizes }: Save, field: Field): NightRecord["state"] {
  const all = [...field.values()];
  const hasBegun = StartTime > 0 || all.some(({ Buyins }) => Buyins.some(({ BustOut }) => BustOut));
  // One player left is not enough: the others may have been about to rebuy.
  const hasEnded =
    EndTime > 0 || Prizes.Prizes.some((prize) => placeOf(prize) === 1 && prize.AwardedToPlayers.length > 0);
  return !hasBegun ? "notStarted" : hasEnded && all.filter(isStillIn).length <= 1 ? "finished" : "unfinished";
}

/** That program knows no re-entry: every later buy-in is a rebuy. */
function purchasesOf({ Buyins, AddOns }: SavedPlayer, context: Context): Purchase[] {
  const bought = (kind: Purchase["kind"], sale: SavedSale): Purchase => ({
    ...{ kind, at: instantOf(sale.Time), level: sale.Round },
    ...paidFor(sale, context),
  });
  const [first, ...rebuys] = Buyins;
  const later = [
    ...rebuys.map((sale) => bought("rebuy", sale)),
    ...AddOns.map((sale) => bought("addOn", sale)),
  ];
  return first
    ? [bought("buyIn", first), ...later.sort((a, b) => (a.at ?? "").localeCompare(b.at ?? ""))]
    : [];
}

function bustsOf({ Buyins }: SavedPlayer, field: Field): PlayerRecord["busts"] {
  return Buyins.flatMap(({ BustOut }) => BustOut ?? []).map(({ Time, Round, HitmanUUID, Seat }) => ({
    ...{ at: instantOf(Time), level: Round },
    by: [...new Set(HitmanUUID)].filter((id) => field.has(id)),
    seat:
      Seat && Seat.SeatIndex >= 0
        ? { tableName: oneLine(Seat.TableName, 80), number: Math.floor(Seat.SeatIndex) + 1 }
        : null,
  }));
}

function playingSecondsOf({ Buyins }: SavedPlayer, { StartTime, EndTime }: Save): number {
  const [fromMs, toMs] = [
    Math.max(StartTime, Buyins[0]?.Time ?? Infinity),
    Buyins.at(-1)?.BustOut?.Time ?? EndTime,
  ];
  return StartTime > 0 ? Math.max(0, Math.round((toMs - fromMs) / 1000)) : 0;
}

export function recordOfSave(
  save: Save,
  name: string,
  leagueId: string | null,
  context: Context,
): NightRecord {
  const field: Field = new Map(save.Players.Players);
  const state = stateOf(save, field);
  const isFinished = state === "finished";
  const places = placesOf(save, field, isFinished);
  const huntOf = huntsOf(save, field, isFinished, context);
  const { winningsOf, payouts, otherPrizes } = prizesOf(save, field, places, isFinished, context);
  const finalSeats = save.Tables.Tables.reduce((most, { NumberOfSeats }) => Math.max(most, NumberOfSeats), 0);

  const players = [...field]
    .filter(
      ([, { Buyins, CashAdjustment, PointsAdjustment }]) =>
        Buyins.length > 0 || CashAdjustment || PointsAdjustment,
    )
    .map(([playerId, saved]): PlayerRecord => {
      const [hunt, winnings, place] = [huntOf(playerId), winningsOf(playerId), places.get(playerId) ?? null];
      return {
        ...{ playerId, place, purchases: purchasesOf(saved, context), busts: bustsOf(saved, field) },
        knockouts: Math.round(hunt.knockouts * 1e4) / 1e4,
        ...{
          prize: money(winnings.prize),
          sidePrizes: money(winnings.sidePrizes),
          prizePoints: winnings.prizePoints,
        },
        ...{
          bountyWon: money(hunt.bountyWon),
          bountyKept: money(hunt.bountyKept),
          bountiesWon: hunt.bountiesWon,
        },
        cashAdjustment: context.money(saved.CashAdjustment),
        pointsAdjustment: unitsOf(saved.PointsAdjustment),
        playingSeconds: playingSecondsOf(saved, save),
        isFinalTable: place !== null && place <= (finalSeats || 9),
        stack: context.chips(isStillIn(saved) ? Math.max(0, saved.ChipCount) : 0),
      };
    })
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));

  const prices = pricesOf(save, context);
  const pool = poolOf(
    save,
    players.flatMap(({ purchases }) => purchases),
    prices,
    context,
  );
  const prizes = sumOf([...payouts, ...otherPrizes], ({ amount }) => amount);
  if (prizes !== pool.prizePool)
    context.warn(
      `Its prizes add up to ${context.written(prizes)}, and its pot is ${context.written(pool.prizePool)}. Both came in as stored.`,
    );

  const elapsedSeconds = Math.max(0, Math.round(save.AccumulatedSeconds));
  const before = sumOf(save.Levels.Levels.slice(0, save.CurrentLevel), ({ Minutes }) => Minutes * 60);
  return {
    ...{ name, state, currency: context.currency, timeZone: context.timeZone },
    startedAt: instantOf(save.StartTime),
    finishedAt: isFinished ? instantOf(save.EndTime) : null,
    settings: settingsOf(save, { prices, pool, payouts, leagueId }, context),
    ...{ prices, pool, payouts, otherPrizes, players },
    hasDeal: save.Players.Chops.Chops.length > 0,
    pointsPerKnockout: unitsOf(save.Financials.PointsForHit),
    isBountyRestricted: save.Financials.RestrictedBounty,
    chipAdjustment: context.chips(save.Financials.TotalChipsAdjustment),
    tablesLeft: isFinished ? 1 : save.Tables.Tables.length,
    clock: {
      position: save.CurrentLevel,
      remainingSeconds: Math.max(0, Math.round(save.CurrentPeriodDuration) - elapsedSeconds),
      elapsedSeconds: Math.round(before) + elapsedSeconds,
    },
  };
}
