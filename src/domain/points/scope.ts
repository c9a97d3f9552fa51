import {
  hasPlayed,
  lastPaidPlace,
  type NightRecord,
  type PlayerRecord,
  type Purchase,
} from "../history/record.ts";
import { sumOf } from "../lists.ts";
import { rakeOf } from "../structures/price.ts";

export const SALE_KINDS = ["buyIn", "rebuy", "addOn"] as const;
export type SaleKind = (typeof SALE_KINDS)[number];

/** In minor units. As in The Tournament Director, an amount includes the rake and leaves out the bounty. */
export type Takings = Record<"count" | "amount" | "rake" | "bounty" | "chips", number>;

/** A night's totals, added up once for all of its players. */
export interface Field {
  night: NightRecord;
  entrants: readonly PlayerRecord[];
  playersLeft: number;
  reentries: number;
  takings: Record<SaleKind, Takings>;
  /** By category in lower case, with the fixed rake. */
  rake: ReadonlyMap<string, number>;
  fixedRake: number;
  lastPaidPlace: number;
  /** Each member's place among the members. */
  memberPlaces: ReadonlyMap<string, number>;
  /** Formulas count in whole euros, not cents. */
  major: (minorUnits: number) => number;
}

export interface Scope extends Field {
  player: PlayerRecord;
}

/** That program has no re-entries, so its formulas mean them too when they say rebuys. */
export function takingsOf(purchases: readonly Purchase[], kind?: SaleKind): Takings {
  const sold = purchases.filter((each) => !kind || kind === (each.kind === "reentry" ? "rebuy" : each.kind));
  return {
    count: sold.length,
    amount: sumOf(sold, ({ amount, bounty }) => amount - bounty),
    rake: sumOf(sold, rakeOf),
    bounty: sumOf(sold, ({ bounty }) => bounty),
    chips: sumOf(sold, ({ chips }) => chips),
  };
}

export const reentriesIn = (purchases: readonly Purchase[]): number =>
  sumOf(purchases, ({ kind }) => Number(kind === "reentry"));

function placesAmong(members: readonly PlayerRecord[]): Map<string, number> {
  const firstAt = new Map<number | null, number>();
  const ordered = members.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0));
  for (const [index, { place }] of ordered.entries()) if (!firstAt.has(place)) firstAt.set(place, index + 1);
  return new Map(members.map(({ playerId, place }) => [playerId, firstAt.get(place) ?? 0]));
}

export function fieldOf(night: NightRecord, isMember: (playerId: string) => boolean): Field {
  const entrants = night.players.filter(hasPlayed);
  const purchases = entrants.flatMap((player) => player.purchases);
  const rake = new Map<string, number>();
  for (const { category, amount } of [...purchases.flatMap((each) => each.rake), ...night.pool.fixedRake])
    rake.set(category.toLowerCase(), (rake.get(category.toLowerCase()) ?? 0) + amount);
  return {
    night,
    entrants,
    playersLeft: sumOf(entrants, ({ place }) => Number(place === null || place === 1)),
    reentries: reentriesIn(purchases),
    takings: {
      buyIn: takingsOf(purchases, "buyIn"),
      rebuy: takingsOf(purchases, "rebuy"),
      addOn: takingsOf(purchases, "addOn"),
    },
    rake,
    fixedRake: sumOf(night.pool.fixedRake, ({ amount }) => amount),
    lastPaidPlace: lastPaidPlace(night),
    memberPlaces: placesAmong(entrants.filter(({ playerId }) => isMember(playerId))),
    major: (minorUnits) => minorUnits / 10 ** night.currency.exponent,
  };
}
