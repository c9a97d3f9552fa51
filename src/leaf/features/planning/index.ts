import { lengthOf, timeLeft } from "#domain/structures/forecast/time-left.ts";
import { designStructure } from "#domain/structures/wizard/wizard.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Templates } from "../templates/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import { recordFinishes } from "./finishes.ts";
import { addForecastRoutes } from "./forecast.ts";

export function addPlanningRoutes(
  router: Router,
  platform: Platform,
  templates: Templates,
  tournaments: Tournaments,
): void {
  const learning = recordFinishes(platform, tournaments);
  addForecastRoutes(router, platform, tournaments, learning);

  router.answer("POST /blind-structures/wizard", ({ body: { chipSetId, ...wish } }) => {
    const chipValues = templates.chipSet(chipSetId).denominations.map(({ value }) => value);
    const learnt = learning();
    return { ...designStructure(wish, chipValues, learnt), nightsLearnt: learnt.nights };
  });

  router.answer("POST /blind-structures/estimate", ({ body: { levels, playerCount, startingChips } }) => {
    const learnt = learning();
    const field = { chips: playerCount * startingChips, players: playerCount, playersLeft: playerCount };
    const left = timeLeft(levels, field, learnt);
    return {
      length: lengthOf(left),
      levelsRunOut: left.levelsRunOutMs !== null,
      nightsLearnt: learnt.nights,
    };
  });
}
