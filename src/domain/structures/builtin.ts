import { POINTS_PRESETS } from "../points/presets.ts";
import type { SettingsInput } from "../tournament/settings.ts";
import type { Draft, Kind } from "./blocks.ts";
import {
  deepStackBlinds,
  headsUpBlinds,
  hyperTurboBlinds,
  regularBlinds,
  singleTableBlinds,
  standardBlinds,
  turboBlinds,
  wsopBlinds,
} from "./builtin/blinds.ts";
import { casinoChips, homeChips, standardChips } from "./builtin/chip-sets.ts";
import { eightGameBlinds, horseBlinds } from "./builtin/mixed-games.ts";
import {
  bountyBuyIn,
  byRoundPayouts,
  closedFieldBuyIn,
  deepStackBuyIn,
  flightBuyIn,
  standardBuyIn,
  standardPayouts,
  topFifteenPayouts,
  turboBuyIn,
  wsopBuyIn,
} from "./builtin/money.ts";

/** Venues' templates and tournaments refer to these ids, so a number is never changed or used again. */
const id = (number: number): string => `0f0e1700-0000-4000-8000-000000000${number}`;

function template(
  name: string,
  [chips, blinds, payouts, buyIn]: [number, number, number, number],
  description: string,
  options: Partial<Draft<"template">> = {},
): Draft<"template"> {
  return {
    name,
    description,
    chipSetId: id(chips),
    blindStructureId: id(blinds),
    payoutStructureId: id(payouts),
    buyinConfigId: id(buyIn),
    ...options,
  };
}

/** By id, in the order in which they are listed. */
export const builtins: { [Of in Kind]: Record<string, Draft<Of>> } = {
  chipSet: { [id(101)]: standardChips, [id(102)]: casinoChips, [id(103)]: homeChips },
  blindStructure: {
    [id(202)]: standardBlinds,
    [id(201)]: turboBlinds,
    [id(203)]: deepStackBlinds,
    [id(204)]: wsopBlinds,
    [id(205)]: horseBlinds,
    [id(206)]: eightGameBlinds,
    [id(207)]: regularBlinds,
    [id(208)]: hyperTurboBlinds,
    [id(209)]: headsUpBlinds,
    [id(210)]: singleTableBlinds,
  },
  payoutStructure: { [id(301)]: standardPayouts, [id(302)]: topFifteenPayouts, [id(303)]: byRoundPayouts },
  buyinConfig: {
    [id(402)]: standardBuyIn,
    [id(401)]: turboBuyIn,
    [id(403)]: deepStackBuyIn,
    [id(404)]: wsopBuyIn,
    [id(405)]: bountyBuyIn,
    [id(406)]: closedFieldBuyIn,
    [id(407)]: flightBuyIn,
  },
  pointsFormula: Object.fromEntries(
    POINTS_PRESETS.map(({ id: _, ...preset }, index) => [id(601 + index), preset]),
  ),
  template: {
    [id(502)]: template(
      "Standard",
      [101, 202, 301, 402],
      "20-minute levels, with entries open until the first break ends.",
    ),
    [id(501)]: template(
      "Turbo",
      [101, 201, 301, 401],
      "15-minute levels and a shorter stack, for an early finish.",
    ),
    [id(503)]: template(
      "Deep Stack",
      [101, 203, 301, 403],
      "30-minute levels, with a big blind ante after the first break.",
    ),
    [id(504)]: template(
      "WSOP-style",
      [102, 204, 302, 404],
      "Hour-long levels, a big blind ante from level 4, and one re-entry.",
    ),
    [id(505)]: template(
      "HORSE",
      [101, 205, 301, 402],
      "Five limit games, changing with each 20-minute level.",
    ),
    [id(506)]: template(
      "8-Game",
      [101, 206, 301, 402],
      "Six limit and two big-bet games, changing with each 20-minute level.",
    ),
    [id(507)]: template("Regular", [101, 207, 301, 401], "10-minute levels and 15-minute breaks.", {
      minPlayers: 4,
      maxPlayers: 180,
    }),
    [id(508)]: template("Hyper Turbo", [101, 208, 301, 401], "5-minute levels: over in about two hours.", {
      minPlayers: 4,
      maxPlayers: 90,
    }),
    [id(509)]: template("Bounty", [101, 207, 301, 405], "Regular levels, and cash for every knockout.", {
      minPlayers: 4,
      maxPlayers: 180,
    }),
    [id(510)]: template(
      "Sit-and-Go",
      [101, 210, 301, 406],
      "One table, ready to start when its nine seats are sold.",
      {
        format: { kind: "sitAndGo" },
        maxPlayers: 9,
      },
    ),
    [id(511)]: template(
      "Heads-Up",
      [101, 209, 303, 406],
      "A drawn bracket for any field, with prizes by round.",
      {
        format: { kind: "headsUp" },
        seating: { seatsPerTable: 2 },
      },
    ),
    [id(512)]: template(
      "Shootout",
      [101, 210, 301, 406],
      "Each table plays to one winner, and the winners meet.",
      {
        format: { kind: "shootout" },
      },
    ),
    [id(513)]: template(
      "Satellite",
      [101, 201, 301, 401],
      "One seat in a bigger event for every five entries.",
      {
        format: { kind: "satellite", satellite: { seatValue: 10_000 } },
      },
    ),
    [id(514)]: template(
      "Multi-Flight",
      [102, 203, 302, 407],
      "Two flights play down to 15 %, and the best stack goes on to Day 2.",
      {
        format: { kind: "multiFlight", flights: { count: 2, stopPercent: 15 } },
      },
    ),
  },
};

export const standardSettings: SettingsInput = {
  levels: standardBlinds.levels,
  denominations: standardChips.denominations,
  buyIn: standardBuyIn.buyIn,
  lateRegistration: standardBuyIn.lateRegistration,
  payouts: { roundingUnit: 100, brackets: standardPayouts.brackets },
};
