import type { Platform } from "#leaf/platform/index.ts";
import type { Players } from "../players/index.ts";
import type { Nights } from "../tournaments/index.ts";
import { createAdjustments, type Adjustments } from "./adjustments.ts";
import { keepLines } from "./kept-lines.ts";
import { createMarks, type Marks } from "./marks.ts";
import { createReckoner, type Reckoner } from "./reckoning.ts";
import { createScoring, type Scoring } from "./scoring.ts";
import { createStore, type Store } from "./store.ts";

/** The leagues with no server around them, as an import on the command line also needs them. */
export interface LeagueBooks {
  store: Store;
  scoring: Scoring;
  adjustments: Adjustments;
  marks: Marks;
  reckoner: Reckoner;
}

export function createLeagueBooks(platform: Platform, players: Players, nights: Nights): LeagueBooks {
  const store = createStore(platform, players);
  const adjustments = createAdjustments(platform, store);
  const lines = keepLines(platform.db);
  return {
    store,
    adjustments,
    marks: createMarks(platform),
    scoring: createScoring(platform, store, players, nights, lines),
    reckoner: createReckoner(platform, store, adjustments, players, lines),
  };
}
