import { hasPlayed, lastPaidPlace, type NightRecord } from "../history/record.ts";
import { sumOf } from "../lists.ts";
import type { Score } from "../points/score.ts";

/** One player's night as a season keeps it, so that a table never loads a tournament. */
export interface Line {
  playerId: string;
  /** In ten-thousandths. */
  points: number;
  /** Null for someone who is listed for an adjustment alone. */
  place: number | null;
  knockouts: number;
  isBubble: boolean;
  isLast: boolean;
  isFinalTable: boolean;
  isCash: boolean;
  spent: number;
  prize: number;
  bountyWon: number;
}

/** Sums never mix currencies, so a night in another one brings no money. */
export function linesOf(night: NightRecord, scores: readonly Score[], currencyCode: string): Line[] {
  const pointsOf = new Map(scores.map(({ playerId, points }) => [playerId, points]));
  const paid = lastPaidPlace(night);
  const lastPlace = night.players.reduce((last, { place }) => Math.max(last, place ?? 0), 0);
  const amount = (minorUnits: number): number => (night.currency.code === currencyCode ? minorUnits : 0);
  return night.players.map((player) => {
    const { playerId, knockouts, isFinalTable } = player;
    const place = hasPlayed(player) ? player.place : null;
    return {
      ...{ playerId, place, knockouts, isFinalTable },
      points: pointsOf.get(playerId) ?? 0,
      isBubble: paid > 0 && place === paid + 1 && player.prize === 0,
      isLast: place === lastPlace && lastPlace > 1,
      isCash: player.prize > 0,
      spent: amount(sumOf(player.purchases, (purchase) => purchase.amount)),
      prize: amount(player.prize + player.sidePrizes + player.cashAdjustment),
      bountyWon: amount(player.bountyWon),
    };
  });
}
