import { addAuditRoutes } from "../features/audit/index.ts";
import { addExportRoutes } from "../features/exports/index.ts";
import { addHistoryRoutes } from "../features/history-imports/index.ts";
import { addPlanningRoutes } from "../features/planning/index.ts";
import { addProfileRoutes } from "../features/profiles/index.ts";
import { addSpectatorRoutes } from "../features/spectators/index.ts";
import type { Router } from "../platform/http/router.ts";
import type { Platform } from "../platform/index.ts";
import type { Sockets } from "../platform/live/sockets.ts";
import type { Features } from "./features.ts";

const NEEDING_NO_OTHER = [
  "venue",
  "tournaments",
  "receipts",
  "tools",
  "branding",
  "screens",
  "leagues",
  "lobby",
  "drafts",
  "signs",
  "programming",
  "generation",
  "webhooks",
  "programs",
  "automation",
  "backups",
  "erasure",
  "link",
  "sharing",
  "mesh",
  "network",
  "upkeep",
  "series",
  "passports",
  "imports",
  "media",
] as const;

/** By now every feature is made, so its routes may use one that came after it. */
export function addFeatureRoutes(
  router: Router,
  platform: Platform,
  features: Features,
  sockets: Sockets,
): void {
  const { venue, operators, players, templates, portal, receipts, media, tournaments } = features;
  const { room, blueprints, drawers, house, lobby, branding, link, network } = features;

  operators.addRoutes(router, sockets.recheckSessions);
  for (const name of NEEDING_NO_OTHER) features[name].addRoutes(router);
  for (const feature of [players, templates, room, blueprints, drawers])
    feature.addRoutes(router, tournaments);
  portal.addRoutes(
    router,
    tournaments,
    receipts,
    lobby.reservationsOf,
    () => link.status().core?.url ?? null,
  );
  addPlanningRoutes(router, platform, templates, tournaments);
  addProfileRoutes(router, platform, players, media);
  addSpectatorRoutes(router, platform, {
    venue,
    players,
    tournaments,
    lobby,
    playersUrl: network.playersUrl,
  });
  addHistoryRoutes(router, house, tournaments, operators);
  addExportRoutes(router, { ...house, venue, tournaments, branding, media });
  addAuditRoutes(router, platform, venue, operators, tournaments, players);
}
