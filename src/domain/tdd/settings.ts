import { FORMULA_LIMITS } from "../formula/limits.ts";
import type { NightRecord } from "../history/record.ts";
import { sumOf } from "../lists.ts";
import { apportion, money, WHOLE_BASIS_POINTS } from "../money/money.ts";
import { POINT } from "../points/units.ts";
import { standardSettings } from "../structures/builtin.ts";
import { MAX_LEVELS } from "../structures/levels.ts";
import { MAX_PAID_PLACES } from "../structures/payout-brackets.ts";
import { rakeOf } from "../structures/price.ts";
import { settingsSchema, type Settings, type SettingsInput } from "../tournament/settings.ts";
import { validate } from "../validation.ts";
import { oneLine, type Context } from "./context.ts";
import type { Offered } from "./prices.ts";
import { placeOf } from "./prizes.ts";
import type { Save, SavedOffer } from "./save.ts";
import { denominationsOf, scheduleOf } from "./structure.ts";

const MOST_POINTS = 1_000_000;

/** Settings are for the next night, so they must be ones that Felt can sell by. The record keeps what was charged. */
function priceOf({ amount, rake, bounty, chips, points }: Offered): SettingsInput["buyIn"] {
  return {
    ...{ amount, bounty, chips: chips || 1 },
    rake: rakeOf({ rake }) + bounty > amount ? [] : rake,
    ...(points !== 0 && Math.abs(points) <= MOST_POINTS * POINT && { points: points / POINT }),
  };
}

function topUpOf({ Allow, MaxPerPlayer, LastRound }: SavedOffer, offers: Offered[]): SettingsInput["addOn"] {
  const offer = offers.find(({ chips }) => chips > 0);
  if (!Allow || !offer) return {};
  return {
    ...priceOf(offer),
    // No limit is typed as 0, or as 9999.
    max: MaxPerPlayer > 0 && MaxPerPlayer <= 1000 ? MaxPerPlayer : null,
    untilLevel: LastRound > 0 && LastRound <= MAX_LEVELS ? LastRound : null,
  };
}

/** Shares that sum to the whole and never rise, from percentages that may do neither. */
export function basisPointsOf(percents: readonly number[]): number[] {
  const weights = percents.filter((percent) => percent > 0).map((percent) => Math.round(percent * 1000));
  return apportion(money(WHOLE_BASIS_POINTS), weights.sort((a, b) => b - a).slice(0, MAX_PAID_PLACES)).filter(
    Boolean,
  );
}

function payoutsOf(
  { Prizes }: Save,
  paid: NightRecord["payouts"],
  context: Context,
): SettingsInput["payouts"] {
  const ranked = Prizes.Prizes.filter((prize) => placeOf(prize) !== null && prize.AmountType !== 2);
  const roundingUnit = context.money(Prizes.RoundToNearest) || 10 ** context.currency.exponent;
  const basisPoints = basisPointsOf(ranked.map(({ Amount }) => Amount));
  if (basisPoints.length > 0 && ranked.every(({ AmountType }) => AmountType === 0))
    return { roundingUnit, basisPoints };
  const amounts = paid
    .map(({ amount }) => amount)
    .filter(Boolean)
    .sort((a, b) => b - a)
    .slice(0, MAX_PAID_PLACES);
  return amounts.length > 0 ? { roundingUnit, amounts } : { ...standardSettings.payouts, roundingUnit };
}

export function settingsOf(
  save: Save,
  {
    prices,
    pool,
    payouts,
    leagueId,
  }: Pick<NightRecord, "prices" | "pool" | "payouts"> & { leagueId: string | null },
  context: Context,
): Settings {
  const { Financials, Tables } = save;
  const offered = (kind: Offered["kind"]): Offered[] => prices.filter((price) => price.kind === kind);
  const sellable = offered("buyIn").filter(({ chips }) => chips > 0);
  const [buyIn, ...others] = sellable.length > 0 ? sellable : offered("buyIn").slice(0, 1);
  const profiles = new Map(others.map((price) => [oneLine(price.name, 40) || "Other", priceOf(price)]));
  const formula = Financials.PointsForPlaying.Text.trim();
  if (formula.length > FORMULA_LIMITS.characters) context.warn("Its points formula is too long to come in.");
  const hasBounties = sumOf(prices, ({ bounty }) => bounty) > 0;
  const seats = Tables.Tables.reduce((most, { NumberOfSeats }) => Math.max(most, NumberOfSeats), 0) || 9;
  const settings: SettingsInput = {
    ...scheduleOf(save, context),
    denominations: denominationsOf(save, context),
    payouts: payoutsOf(save, payouts, context),
    buyIn: priceOf(buyIn as Offered),
    profiles: [...profiles].slice(0, 10).map(([name, price]) => ({ name, ...price })),
    rebuy: topUpOf(Financials.Rebuys, offered("rebuy")),
    addOn: topUpOf(Financials.AddOns, offered("addOn")),
    lateRegistration: { untilLevel: Math.min(MAX_LEVELS, Financials.Buyins.LastRound) || null },
    bounty: { kind: hasBounties ? "fixed" : "none" },
    pool: {
      guarantee: context.money(Financials.GuaranteedPot),
      houseContribution: pool.houseContribution,
      fixedRake: pool.fixedRake,
    },
    seating: { seatsPerTable: Math.min(10, Math.max(2, seats)) },
    leagueIds: leagueId === null ? [] : [leagueId],
    pointsFormula: formula && formula.length <= FORMULA_LIMITS.characters ? formula : null,
  };
  return validate(settingsSchema, settings, "Its settings");
}
