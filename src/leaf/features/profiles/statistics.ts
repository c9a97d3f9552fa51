import {
  MAX_TREND_POINTS,
  type BankrollView,
  type PlayedView,
  type StatisticsView,
} from "#contract/profiles.ts";
import { groupBy, sumOf } from "#domain/lists.ts";

const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

function bankroll(played: PlayedView[]): BankrollView {
  const [spent, won] = [sumOf(played, (each) => each.spent), sumOf(played, (each) => each.won)];
  let running = 0;
  const trend = played.toReversed().map(({ at, net }) => ({ at, net: (running += net) }));
  return {
    currency: (played[0] as PlayedView).currency,
    played: played.length,
    ...{ spent, won, net: won - spent },
    roi: ratio(won - spent, spent),
    trend: trend.slice(-MAX_TREND_POINTS),
  };
}

/** From a history, newest first. */
export function statisticsOf(history: PlayedView[]): StatisticsView {
  const places = history.flatMap(({ place }) => place ?? []).sort((a, b) => a - b);
  const cashes = history.filter(({ prize }) => prize > 0).length;
  const byCurrency = groupBy(history, ({ currency }) => `${currency.code} ${currency.exponent}`);
  return {
    played: history.length,
    wins: places.filter((place) => place === 1).length,
    cashes,
    finalTables: history.filter(({ isFinalTable }) => isFinalTable).length,
    inTheMoneyRate: ratio(cashes, history.length),
    bestPlace: places[0] ?? null,
    averagePlace: ratio(
      sumOf(places, (place) => place),
      places.length,
    ),
    knockouts: sumOf(history, ({ knockouts }) => knockouts),
    money: [...byCurrency.values()].map(bankroll),
  };
}
