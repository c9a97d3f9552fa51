import type { Till } from "#domain/tournament/cash/state.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Operators } from "../operators/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import { addDrawerCommands } from "./commands.ts";
import { addDrawerLists } from "./lists.ts";
import { nightReport } from "./night.ts";
import type { TournamentSource } from "./scope.ts";
import { addSeasonRoutes } from "./season.ts";
import { drawerFor, openDrawers } from "./store.ts";

export interface Drawers {
  /** Where this operator's sales and payments in this currency go. */
  tillFor: (operatorId: string | null, currency: string) => Till;
  addRoutes: (router: Router, tournaments: TournamentSource) => void;
}

export function createDrawers(platform: Platform, venue: VenueProfile, operators: Operators): Drawers {
  return {
    tillFor(operatorId, currency) {
      const open = openDrawers(platform.db);
      return {
        drawerId: drawerFor(open, operatorId, currency)?.id ?? null,
        isOpen: (drawerId) => open.some(({ id }) => id === drawerId),
      };
    },
    addRoutes(router, tournaments) {
      const scope = { ...platform, venue, operators, tournaments };
      addDrawerLists(router, scope);
      addDrawerCommands(router, scope);
      addSeasonRoutes(router, scope);
      router.answer("GET /night-report", ({ query }) => nightReport(scope, query));
    },
  };
}
