import { POINTS_PRESETS } from "../points/presets.ts";
import type { SettingsInput } from "../tournament/settings.ts";
import type { Draft, Kind } from "./blocks.ts";
import { deepStackBlinds, standardBlinds, turboBlinds, wsopBlinds } from "./builtin/blinds.ts";
import { casinoChips, homeChips, standardChips } from "./builtin/chip-sets.ts";
import { eightGameBlinds, horseBlinds } from "./builtin/mixed-games.ts";
import {
  deepStackBuyIn,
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
): Draft<"template"> {
  return {
    name,
    description,
    chipSetId: id(chips),
    blindStructureId: id(blinds),
    payoutStructureId: id(payouts),
    buyinConfigId: id(buyIn),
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
  },
  payoutStructure: { [id(301)]: standardPayouts, [id(302)]: topFifteenPayouts },
  buyinConfig: {
    [id(402)]: standardBuyIn,
    [id(401)]: turboBuyIn,
    [id(403)]: deepStackBuyIn,
    [id(404)]: wsopBuyIn,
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
  },
};

export const standardSettings: SettingsInput = {
  levels: standardBlinds.levels,
  denominations: standardChips.denominations,
  buyIn: standardBuyIn.buyIn,
  lateRegistration: standardBuyIn.lateRegistration,
  payouts: { roundingUnit: 100, brackets: standardPayouts.brackets },
};
