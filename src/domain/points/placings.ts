import { attempt, type FormulaProblem } from "../formula/fault.ts";
import { parseFormula } from "../formula/parse.ts";
import type { NightRecord, PlayerRecord, Purchase } from "../history/record.ts";
import { range, sumOf } from "../lists.ts";
import type { Currency } from "../money/currency.ts";
import { apportion, money, NO_CHIPS, NO_MONEY } from "../money/money.ts";
import { standardSettings } from "../structures/builtin.ts";
import { settingsSchema } from "../tournament/settings.ts";
import { fieldOf } from "./scope.ts";
import { randomFor, runForPoints } from "./score.ts";
import { pointsVocabulary } from "./vocabulary.ts";

export const MAX_TRIED_PLAYERS = 1000;

/** An invented night. The last three are one player's, who is then tried in every place. */
export interface TestValues {
  players: number;
  buyIn: number;
  rake: number;
  placesPaid: number;
  rebuys: number;
  addOns: number;
  knockouts: number;
}

export type Placing = { place: number } & ({ points: number } | { problem: FormulaProblem });

function nightOf(
  { players: size, buyIn, rake, placesPaid, rebuys, addOns, knockouts }: TestValues,
  currency: Currency,
): NightRecord {
  const settings = settingsSchema.parse(standardSettings);
  const price = { amount: money(buyIn), bounty: NO_MONEY, chips: settings.buyIn.chips, points: 0 };
  const bought = (kind: Purchase["kind"], count: number): Purchase[] =>
    range(1, count).map(() => ({
      ...{ kind, at: null, level: 1, ...price },
      rake: kind === "buyIn" ? [{ category: "house", amount: money(Math.min(rake, buyIn)) }] : [],
    }));
  const players = range(1, size).map((place): PlayerRecord => ({
    ...{ playerId: String(place), place, busts: [], knockouts: place === 1 ? knockouts : 0 },
    purchases: [
      ...bought("buyIn", 1),
      ...(place === 1 ? [...bought("rebuy", rebuys), ...bought("addOn", addOns)] : []),
    ],
    ...{ prize: NO_MONEY, sidePrizes: NO_MONEY, bountyWon: NO_MONEY, bountyKept: NO_MONEY, bountiesWon: 0 },
    ...{
      cashAdjustment: 0,
      prizePoints: 0,
      pointsAdjustment: 0,
      playingSeconds: 3600,
      isFinalTable: false,
      stack: NO_CHIPS,
    },
  }));
  const prizePool = money(
    sumOf(players, ({ purchases }) => purchases.length * buyIn) - size * Math.min(rake, buyIn),
  );
  const shares = range(1, Math.min(placesPaid, size)).map((place) => Math.round(1e6 / place));
  return {
    ...{
      name: "Test",
      state: "finished",
      currency,
      timeZone: "UTC",
      startedAt: null,
      finishedAt: null,
      settings,
      players,
    },
    prices: (["buyIn", "rebuy", "addOn"] as const).map((kind) => ({
      ...(bought(kind, 1)[0] as Purchase),
      kind,
      name: kind,
    })),
    pool: { prizePool, fixedRake: [], houseContribution: NO_MONEY, overlay: NO_MONEY },
    payouts: apportion(prizePool, shares).map((amount, index) => ({ place: index + 1, amount })),
    ...{
      otherPrizes: [],
      hasDeal: false,
      pointsPerKnockout: 0,
      isBountyRestricted: false,
      chipAdjustment: 0,
      tablesLeft: 1,
    },
    clock: { position: 0, remainingSeconds: 0, elapsedSeconds: 0 },
  };
}

/** What a formula gives for each place. Empty if it cannot be read. */
export function placingsOf(formula: string, values: TestValues, currency: Currency): Placing[] {
  const parsed = attempt(() => parseFormula(formula));
  if ("problem" in parsed) return [];
  const night = nightOf(values, currency);
  const field = fieldOf(night, () => true);
  return range(1, values.players).map((place) => {
    const prize = night.payouts[place - 1]?.amount ?? NO_MONEY;
    const player = {
      ...(night.players[0] as PlayerRecord),
      playerId: String(place),
      place,
      prize,
      isFinalTable: place <= 9,
    };
    const world = pointsVocabulary.worldOf({ ...field, player }, randomFor(String(place)));
    const outcome = attempt(() => runForPoints(parsed.result, world).value);
    return "problem" in outcome ? { place, ...outcome } : { place, points: outcome.result };
  });
}
