import type { Router } from "#leaf/platform/http/router.ts";
import type { Dependencies } from "./dependencies.ts";
import { createFinals } from "./finals.ts";
import { createNights } from "./nights.ts";
import { addSeriesRoutes } from "./routes.ts";
import { createStore } from "./store.ts";
import { offerAnswers, receiveTerms } from "./sync.ts";
import type { Hosting, Offered } from "./tables.ts";

const MOST_FINALS = 10_000;

/** The venue's part in regional series. Core owns their terms; the venue owns its answer, its marks and its final. */
export function createSeries(dependencies: Dependencies): { addRoutes: (router: Router) => void } {
  const { journal, topics, players, erasure } = dependencies;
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

  // A finalist who was matched to a player of the venue's also has the record under which they arrived.
  erasure.onErase((change, playerIds) => {
    const taken = journal.search({ kind: "series", types: ["finalTakenUp"] }, MOST_FINALS);
    for (const { finalistId, playerId } of taken.flatMap(
      ({ payload }) => payload.matches as Hosting["matches"],
    ))
      if (
        playerIds.includes(playerId) &&
        players.has(finalistId) &&
        !players.isListed(finalistId) &&
        !playerIds.includes(finalistId)
      )
        erasure.erase(change, finalistId);
  });
  erasure.onExport("regionalFinals", (playerIds) =>
    store.offered().flatMap(({ terms: { name, final } }) => {
      const seats = [...(final?.own ?? []), ...(final?.finalists ?? [])];
      const seat = seats.find(({ playerId }) => playerIds.includes(playerId));
      return final && seat ? { series: name, venue: final.venueName, date: final.date, rank: seat.rank } : [];
    }),
  );

  return { addRoutes: (router) => addSeriesRoutes(router, scope) };
}
