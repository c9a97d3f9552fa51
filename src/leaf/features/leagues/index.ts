import type { Standing } from "#contract/standings.ts";
import { nightDateOf } from "#domain/history/dates.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { follow, followSettings } from "./following.ts";
import { addLeagueRoutes } from "./routes/leagues.ts";
import { addNightRoutes } from "./routes/nights.ts";
import { addPublicRoutes } from "./routes/public.ts";
import { addRulesRoutes } from "./routes/rules.ts";
import { addStandingRoutes, linesOfPlayer } from "./routes/standings.ts";
import type { Scope } from "./scope.ts";
import { standingView } from "./views.ts";

export { createLeagueBooks, type LeagueBooks } from "./books.ts";
export { cellsOf } from "./routes/standings.ts";
export type { SeasonRow } from "./tables.ts";
export { standingView } from "./views.ts";

const CHECK_MS = 2000;

export interface Leagues {
  onReopened: (listener: Scope["reopeners"][number]) => void;
  /** A player's line in each season that they have played, newest first. */
  standingsOf: (playerId: string) => (Standing & { leagueName: string; seasonName: string })[];
  addRoutes: (router: Router) => void;
  /** Notices what no command announces: an import on the command line, and the day on which a season begins. */
  pulse: () => void;
}

export function createLeagues(dependencies: Omit<Scope, "reopeners">): Leagues {
  const scope: Scope = { ...dependencies, reopeners: [] };
  const { store, tournaments, players, machine, venue } = scope;
  players.onChanged(store.announce);

  tournaments.project((tournament, event, change) => {
    const [{ stage }, { type }] = [tournament, event];
    const isCorrected = stage === "completed" && (type === "sidePrizeAwarded" || type === "sidePrizeUndone");
    const isReopened = type === "reopened" && stage !== "completed";
    if (type === "completed" || type === "cancelled" || isCorrected || isReopened)
      follow(scope, change, tournament, { joins: type === "completed" });
    else if (event.type === "settingsChanged") followSettings(scope, change, tournament, event.before);
    else if (type === "renamed") store.touch(change);
  });

  let last = { atMs: -Infinity, state: "" };
  return {
    onReopened: (listener) => void scope.reopeners.push(listener),
    standingsOf: (playerId) =>
      linesOfPlayer(scope, playerId).map(({ reckoning: { row: season }, row }) => ({
        ...{ leagueName: store.league(season.leagueId).name, seasonName: season.name },
        ...standingView(scope, row),
      })),
    addRoutes(router) {
      for (const add of [addLeagueRoutes, addNightRoutes, addRulesRoutes, addStandingRoutes, addPublicRoutes])
        add(router, scope);
    },
    pulse() {
      if (machine.monotonicMs() - last.atMs < CHECK_MS) return;
      const state = `${store.revision()} ${nightDateOf(machine.wallMs(), venue.get().timeZone)}`;
      if (state !== last.state) store.announce();
      last = { atMs: machine.monotonicMs(), state };
    },
  };
}
