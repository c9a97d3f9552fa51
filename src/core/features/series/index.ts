import type { Router } from "../../platform/http/router.ts";
import { createBoards } from "./boards.ts";
import type { Dependencies } from "./dependencies.ts";
import { followErasures } from "./erasing.ts";
import { followVenues } from "./following.ts";
import { addPages } from "./pages/index.ts";
import { addToProfiles } from "./players.ts";
import { createPublishing } from "./publishing.ts";
import { addOversightRoutes } from "./routes/admin.ts";
import { addFinalRoutes } from "./routes/final.ts";
import { createOrganising } from "./routes/organising.ts";
import { addLeaderboardRoutes } from "./routes/public.ts";
import { addTermsRoutes } from "./routes/terms.ts";
import { addInvitationRoutes } from "./routes/venues.ts";

/** Regional series: one leaderboard across venues, and its final. */
export function createSeries(dependencies: Dependencies): { addRoutes: (router: Router) => void } {
  const boards = createBoards(dependencies);
  const scope = { ...dependencies, boards, publishing: createPublishing(dependencies, boards) };
  for (const follow of [followVenues, followErasures, addToProfiles]) follow(scope);

  return {
    addRoutes(router) {
      const organising = createOrganising(scope);
      for (const add of [addTermsRoutes, addInvitationRoutes, addFinalRoutes]) add(router, scope, organising);
      for (const add of [addLeaderboardRoutes, addOversightRoutes, addPages]) add(router, scope);
    },
  };
}
