import type { Currency } from "../money/currency.ts";
import { money, type Money } from "../money/money.ts";
import { ladderFor } from "../payouts/ladder.ts";
import { poolPartOf } from "../structures/price.ts";
import { initialState } from "../tournament/lifecycle/events.ts";
import { poolBreakdown } from "../tournament/pool/breakdown.ts";
import type { Settings } from "../tournament/settings.ts";

const USUAL_FIELD = 20;
const LARGEST_FIELD = 1000;
/** The others pay by round or in seats. */
const PAID_BY_PLACE: readonly Settings["format"]["kind"][] = ["regular", "sitAndGo", "multiFlight"];

export interface Example {
  players: number;
  prizePool: Money;
  amounts: Money[];
}

/** What an event that has not begun would pay: with a full house, or else with those expected so far. */
export function examplePrizes(settings: Settings, currency: Currency, expected: number): Example {
  const players = Math.min(settings.maxPlayers ?? Math.max(USUAL_FIELD, expected), LARGEST_FIELD);
  const empty = { id: "", name: "", templateId: null, currency, timeZone: "UTC", settings, tables: [] };
  const { prizePool } = poolBreakdown({
    ...initialState({ type: "created", ...empty }),
    balances: { pool: money(players * poolPartOf(settings.buyIn)) },
  });
  const isPaidByPlace = PAID_BY_PLACE.includes(settings.format.kind);
  const amounts = isPaidByPlace ? ladderFor(settings.payouts, prizePool, { entries: players, players }) : [];
  return { players, prizePool, amounts };
}
