import * as z from "zod";
import { MAX_ENTRIES } from "../tournament/entries/settings.ts";

// The parts of a Tournament Director save that Felt reads, in versions 3.0 to 3.7. That program leaves out
// what is unset, so nearly everything has a default. `$` is the name of an object's constructor.

const MOST = 1e9;
/** The year 2200. */
const LATEST_MS = 7_258_118_400_000;

const or = <Schema extends z.ZodType>(
  schema: Schema,
  fallback: z.output<Schema>,
): z.ZodType<z.output<Schema>> => schema.nullish().transform((value) => value ?? fallback);

const typed = z
  .string()
  .regex(/^-?\d+(\.\d+)?$/)
  .transform(Number);
const signed = or(z.union([z.number(), typed], "Must be a number.").pipe(z.number().min(-MOST).max(MOST)), 0);
const amount = signed.refine((value) => value >= 0, "Cannot be below zero.");
const whole = signed.transform((value) => Math.max(0, Math.floor(value)));
const text = or(z.union([z.string(), z.number().transform(String)], "Must be text."), "");
const flag = (fallback: boolean): z.ZodType<boolean> =>
  or(z.union([z.boolean(), z.number().transform(Boolean)], "Must be true or false."), fallback);
/** Zero for none. */
const time = or(z.number().min(-1).max(LATEST_MS), 0).transform((ms) => Math.max(0, Math.round(ms)));
const list = <Item extends z.ZodType>(item: Item, most = MAX_ENTRIES): z.ZodType<z.output<Item>[]> =>
  or(z.array(item).max(most), []);
const map = <Value extends z.ZodType>(value: Value): z.ZodType<[string, z.output<Value>][]> =>
  list(z.tuple([text, value])) as z.ZodType<[string, z.output<Value>][]>;
const part = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> =>
  z.preprocess((value) => value ?? {}, z.object(shape));
/** One amount for each named rake. */
const rake = z.preprocess((value) => (typeof value === "number" ? [value] : value), list(amount, 100));

const priceShape = { Fee: amount, Rake: rake, Chips: amount, Points: signed, BountyChipCost: amount };
const offer = part({
  Allow: flag(false),
  Profiles: list(z.object({ Name: text, Enabled: flag(true), ...priceShape }), 1000),
  DefIndex: whole,
  LastRound: whole,
  MaxPerPlayer: whole,
  // Version 3.0 has one price, beside the limits.
  ...priceShape,
});

const fixedRake = z.union([
  z.array(amount).transform((Real) => ({ Real, Type: 0, Percent: [], Round: 0, RoundToNearest: 0 })),
  part({ Type: whole, Real: rake, Percent: rake, Round: whole, RoundToNearest: amount }),
]);

const financials = part({
  Buyins: offer,
  Rebuys: offer,
  AddOns: offer,
  FixedRake: z.preprocess((value) => value ?? [], fixedRake),
  HouseContribution: amount,
  GuaranteedPot: amount,
  TotalChipsAdjustment: signed,
  PointsForHit: signed,
  PointsForPlaying: z.preprocess(
    (value) => (typeof value === "object" ? value : { Text: value }),
    part({ Text: text }),
  ),
  UseBounties: flag(false),
  RestrictedBounty: flag(false),
  // Version 3.0.
  ...{ EntryFee: amount, PPRake: rake, StartingChips: amount, PointsForBuyin: signed, DefaultBounty: amount },
  ...{
    FixedRakeType: whole,
    FixedRakePercent: rake,
    FixedRakeRounding: whole,
    FixedRakeRoundToNearest: amount,
  },
});

const saleShape = {
  Time: time,
  Round: whole,
  Amount: amount,
  Rake: rake,
  Chips: amount,
  Points: signed,
  PersonalBounty: amount,
};
const bustOut = z.object({
  Time: time,
  Round: whole,
  HitmanUUID: z.preprocess((value) => (typeof value === "string" ? [value] : value), list(text, 20)),
  Seat: z.object({ TableName: text, SeatIndex: signed }).nullish(),
});

const player = z.object({
  Name: part({ Nickname: text, Firstname: text, Lastname: text }),
  Info: part({
    ...{ StreetAddress: text, City: text, State: text, Zipcode: text, Country: text },
    ...{ Phone1: text, Phone2: text, Email1: text, Email2: text, Notes: text, OptID: text },
  }),
  Buyins: list(z.object({ ...saleShape, BustOut: bustOut.nullish() }), 1000),
  AddOns: list(z.object(saleShape), 1000),
  ...{ CashAdjustment: signed, PointsAdjustment: signed, HitsAdjustment: signed, ChipCount: signed },
});

const portion = z.object({
  ...{ CashPercent: amount, CashReal: amount, CashChipCount: amount, CashICM: amount },
  ...{ PointsPercent: amount, PointsReal: signed, PointsChipCount: amount, RelativeRank: signed },
});

const level = z.object({
  ...{ $: text, Minutes: amount, Notes: text, ChipUp: flag(false) },
  ...{ SmallBlind: amount, BigBlind: amount, Ante: amount, GameType: or(z.number(), 2), GameName: text },
  ...{ Limits: list(amount, 100), Limit1: amount, Limit2: amount },
});

const prize = z.object({
  ...{ Description: text, Type: whole, Recipient: z.unknown().optional(), AmountType: whole, Amount: signed },
  ...{
    NonMonetary: text.catch(""),
    CalculatedAmount: signed,
    CalculatedPoints: signed,
    AwardedToPlayers: list(text),
  },
});

const tournament = z.object({
  ...{ UUID: text, Title: text, Description: text, Notes: text },
  ...{ LeagueUUID: text, LeagueName: text, SeasonUUID: text, SeasonName: text },
  ...{
    StartTime: time,
    EndTime: time,
    CurrentLevel: whole,
    CurrentPeriodDuration: signed,
    AccumulatedSeconds: signed,
  },
  Financials: financials,
  Players: z.object({
    Players: map(player),
    Chops: part({
      Chops: list(z.object({ Portions: map(portion), CashMethod: whole, PointsMethod: whole }), 1000),
    }),
    Config: part({
      ...{ TrackPlayers: flag(true), FullCreditHit: flag(true) },
      ...{ NumberOfEntries: whole, NumberOfPlayers: whole, NumberOfRebuys: whole, NumberOfAddOns: whole },
    }),
  }),
  Levels: part({ Levels: list(level) }),
  Prizes: part({ Prizes: list(prize), RoundToNearest: amount }),
  Chips: part({
    Chips: list(
      z.object({ ChipID: text, Label: text, Color: text, Value: amount, Use: flag(true), PerPlayer: amount }),
      1000,
    ),
    ChipSets: list(z.object({ ChipCounts: map(signed) }), 1000),
  }),
  Tables: part({ Tables: list(z.object({ NumberOfSeats: whole })) }),
  History: part({ History: list(z.object({ Time: time, Text: text }), 200_000) }),
  Rules: part({ Tokens: part({ Tokens: map(z.object({ Value: text })) }) }),
});

export const saveSchema = z.object({ V: text, T: tournament });

export type Save = z.output<typeof tournament>;
export type SavedPlayer = z.output<typeof player>;
export type SavedSale = SavedPlayer["AddOns"][number];
export type SavedOffer = Save["Financials"]["Rebuys"];
export type SavedLevel = z.output<typeof level>;
export type SavedPrize = z.output<typeof prize>;
export type Portion = z.output<typeof portion>;
