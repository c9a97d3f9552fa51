import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import type { JournalRow } from "#leaf/platform/journal/reader.ts";
import type { Dependencies } from "./dependencies.ts";
import { createEngine, type Engine } from "./engine.ts";
import { playedBy } from "./played.ts";
import { addAlternateRoutes } from "./routes/alternates.ts";
import { addBountyRoutes } from "./routes/bounties.ts";
import { addChipsRoutes } from "./routes/chips.ts";
import { addClockRoutes } from "./routes/clock.ts";
import { addCorrectionRoutes } from "./routes/corrections.ts";
import { addCountRoutes } from "./routes/counts.ts";
import { addDealRoutes } from "./routes/deals.ts";
import { addEntryRoutes } from "./routes/entries.ts";
import { addFloorRoutes } from "./routes/floor.ts";
import { addDayRoutes, addRoundRoutes } from "./routes/formats.ts";
import { addLifecycleRoutes } from "./routes/lifecycle.ts";
import { addListRoutes } from "./routes/list.ts";
import { addPrizeRoutes } from "./routes/prizes.ts";
import { addSaleRoutes } from "./routes/sales.ts";
import { addTicketRoutes } from "./routes/tickets.ts";
import { addTrackingRoutes } from "./routes/tracking.ts";
import { addMoveRoutes, addTableRoutes } from "./routes/seating.ts";
import { eventOf, streamOf } from "./store.ts";
import { createTimekeeper } from "./timekeeper.ts";
import { defineTopics } from "./topics.ts";
import { lostStory, type LostStory } from "./sentences/lost.ts";
import { narrator } from "./sentences/narrator.ts";
import { createStaffViews } from "./views/staff.ts";

export { results as resultTable, tournaments as tournamentTable } from "./tables.ts";
export { createNights, timelineOf, type Nights } from "./history.ts";
export { replayAround } from "./around.ts";
export { differencesFrom } from "./differences.ts";
export { resultRowsOf } from "./projections.ts";
export { takeView } from "./takes.ts";
export { publicView } from "./views/public.ts";
export type { LostStory };
export { PULSE_MS } from "./timekeeper.ts";

export interface Tournaments extends Pick<
  Engine,
  "create" | "get" | "unfinished" | "execute" | "project" | "watch"
> {
  /** The tournament's name, and one of its events as a sentence. */
  describe: (id: string, row: JournalRow) => { name: string; summary: string };
  /** For events that its journal does not hold. */
  lostStory: (id: string, nameOf: (playerId: string) => string) => LostStory;
  /** All that happened at a tournament, oldest first. */
  logOf: (id: string, part?: { offset: number; limit: number }) => { at: string; text: string }[];
  /** The tournaments that a player has a part in, under any of their ids: names by id. */
  playedBy: (playerIds: string[]) => Map<string, string>;
  /** Catches up on what fell due while Felt was down, so call it once every projection is in place. Returns the pulse. */
  startKeepingTime: () => () => void;
  addRoutes: (router: Router) => void;
}

export function createTournaments(dependencies: Dependencies): Tournaments {
  const engine = createEngine(dependencies);
  const scope = { ...dependencies, engine, views: createStaffViews(dependencies) };
  defineTopics(scope);

  return {
    create: engine.create,
    get: engine.get,
    unfinished: engine.unfinished,
    execute: engine.execute,
    project: engine.project,
    watch: engine.watch,
    playedBy: (playerIds) => playedBy(dependencies.db, engine.unfinished(), playerIds),
    startKeepingTime: () => createTimekeeper(dependencies, engine),
    describe(id, row) {
      const tournament = engine.getEvenWithdrawn(id);
      return {
        name: tournament.name,
        summary: narrator(tournament, scope.venue.get().locale, scope.players.nameOf)(eventOf(row)),
      };
    },
    lostStory(id, nameOf) {
      const isKnown = scope.journal.search({ stream: streamOf(id) }, 1).length > 0;
      return lostStory(isKnown ? engine.getEvenWithdrawn(id) : null, scope.venue.get(), nameOf);
    },
    logOf(id, part) {
      const tell = narrator(engine.get(id), scope.venue.get().locale, scope.players.nameOf);
      return scope.journal
        .stream(streamOf(id), part)
        .map((row) => ({ at: instant(row.atMs), text: tell(eventOf(row)) }));
    },
    addRoutes(router) {
      for (const add of [
        addListRoutes,
        addLifecycleRoutes,
        addClockRoutes,
        addEntryRoutes,
        addTrackingRoutes,
        addTableRoutes,
        addMoveRoutes,
        addAlternateRoutes,
        addFloorRoutes,
        addChipsRoutes,
        addSaleRoutes,
        addCountRoutes,
        addBountyRoutes,
        addPrizeRoutes,
        addDealRoutes,
        addCorrectionRoutes,
        addRoundRoutes,
        addDayRoutes,
        addTicketRoutes,
      ])
        add(router, scope);
    },
  };
}
