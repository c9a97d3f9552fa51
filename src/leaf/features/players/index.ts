import type { Likeness } from "#contract/players.ts";
import type { Details } from "#domain/players/details.ts";
import { likenessTiers } from "#domain/players/queries.ts";
import { nameTerms } from "#domain/players/terms.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { addDuplicateRoutes } from "./duplicates.ts";
import { inBulk, type InBulk } from "./in-bulk.ts";
import { addMergeRoutes, type History } from "./merges.ts";
import { createMerging, type Merging } from "./merging.ts";
import { createRecords } from "./records.ts";
import { addPlayerRoutes } from "./routes.ts";
import { createSearch } from "./search.ts";
import { createPlayerStore, type PlayerStore } from "./store.ts";

export { blankPlayers, ERASED_NAME, ERASED_REASON } from "./blank.ts";
export { isMarked, markNames, marksIn } from "./marks.ts";
export { refuseErased } from "./records.ts";
export { given } from "./store.ts";
export { players as playerTable, type Passport } from "./tables.ts";

const MOST_NAMESAKES = 100;

export interface Players extends PlayerStore, InBulk {
  /** The ids of those with this whole name, whatever its case, accents and order. */
  named: (name: string) => string[];
  /** Those who may be the same person, the likeliest first. */
  similar: (details: Details, count: number) => [id: string, likeness: Likeness][];
  part: Merging["part"];
  addRoutes: (router: Router, history: History) => void;
}

export function createPlayers(platform: Platform): Players {
  const records = createRecords(platform);
  const store = createPlayerStore(platform, records);
  const search = createSearch(platform.db, records);

  return {
    ...store,
    ...inBulk(platform.db, records),
    part: createMerging(platform.db, records).part,
    named: (name) =>
      search
        .ranked(
          [
            [
              null,
              nameTerms(name)
                .map((term) => `"${term}"`)
                .join(" OR "),
            ],
          ],
          MOST_NAMESAKES,
        )
        .map(([id]) => id),
    similar: (details, count) => search.ranked(likenessTiers(details), count),
    addRoutes(router, history) {
      addPlayerRoutes(router, store, search);
      addMergeRoutes(router, platform, records, history);
      addDuplicateRoutes(router, platform, records, search, history);
    },
  };
}
