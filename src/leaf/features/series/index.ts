import type { Router } from "#leaf/platform/http/router.ts";
import type { Dependencies } from "./dependencies.ts";
import { createFinals } from "./finals.ts";
import { createNights } from "./nights.ts";
import { addSeriesRoutes } from "./routes.ts";
import { createStore } from "./store.ts";
import { offerAnswers, receiveTerms } from "./sync.ts";
import type { Offered } from "./tables.ts";

/** The venue's part in regional series. Core owns their terms; the venue owns its answer, its marks and its final. */
export function createSeries(dependencies: Dependencies): { addRoutes: (router: Router) => void } {
  const { topics, erasure } = dependencies;
  const [store, finals] = [createStore(dependencies), createFinals(dependencies)];
  const scope = { ...dependencies, store, finals, nights: createNights(dependencies) };
  offerAnswers(scope);
  receiveTerms(scope);

  const waitsForUs = (row: Offered): boolean =>
    row.answer === null || (row.answer === "accepted" && Boolean(row.terms.final?.finalists) && !row.hosting);
  topics.define("series", () => ({
    revision: store.revision(),
    toAnswer: store.offered().filter(waitsForUs).length,
  }));

  erasure.onExport("regionalFinals", (playerIds) =>
    store.offered().flatMap(({ terms: { name, final } }) => {
      const seats = [...(final?.own ?? []), ...(final?.finalists ?? [])];
      const seat = seats.find(({ playerId }) => playerIds.includes(playerId));
      return final && seat ? { series: name, venue: final.venueName, date: final.date, rank: seat.rank } : [];
    }),
  );

  return { addRoutes: (router) => addSeriesRoutes(router, scope) };
}
