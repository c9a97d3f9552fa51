import type { z } from "zod";
import { alternateRoutes } from "./alternates.ts";
import { auditRoutes } from "./audit.ts";
import { automationRoutes, automationTopics } from "./automation.ts";
import { backupRoutes, backupTopics } from "./backups.ts";
import { blueprintRoutes } from "./blueprints.ts";
import { bountyRoutes } from "./bounties.ts";
import { chipsRoutes } from "./chips.ts";
import { clockRoutes } from "./clock.ts";
import { correctionRoutes } from "./corrections.ts";
import { countRoutes } from "./counts.ts";
import { dealRoutes } from "./deals.ts";
import type { AllOf, Wire } from "./declare.ts";
import { drawerRoutes } from "./drawers.ts";
import { entryRoutes } from "./entries.ts";
import { erasureRoutes, erasureTopics } from "./erasure.ts";
import { exportRoutes } from "./exports.ts";
import { floorRoutes } from "./floor.ts";
import { formatRoutes } from "./formats.ts";
import { generationRoutes } from "./generation.ts";
import { historyRoutes } from "./history.ts";
import { importRoutes } from "./imports.ts";
import { leagueRoutes } from "./leagues.ts";
import { linkRoutes, linkTopics } from "./link.ts";
import { lobbyRoutes, lobbyTopics } from "./lobby.ts";
import { mediaRoutes } from "./media.ts";
import { meshRoutes, meshTopics } from "./mesh.ts";
import { networkRoutes } from "./network.ts";
import { operatorRoutes } from "./operators.ts";
import { passportRoutes } from "./passports.ts";
import { planningRoutes } from "./planning.ts";
import { playerRoutes } from "./players.ts";
import { portalRoutes, portalTopics } from "./portal.ts";
import { prizeRoutes } from "./prizes.ts";
import { profileRoutes } from "./profiles.ts";
import { programmingRoutes, programmingTopics } from "./programming.ts";
import { programRoutes } from "./programs.ts";
import { receiptRoutes } from "./receipts.ts";
import { restoreRoutes } from "./restores.ts";
import { roomRoutes } from "./room.ts";
import { saleRoutes } from "./sales.ts";
import { screenRoutes, screenTopics } from "./screens.ts";
import { seatingRoutes } from "./seating.ts";
import { seriesRoutes, seriesTopics } from "./series.ts";
import { sharingRoutes, sharingTopics } from "./sharing.ts";
import { signOnRoutes } from "./sign-on.ts";
import { signRoutes, signTopics } from "./signs.ts";
import { spectatorRoutes, spectatorTopics } from "./spectators.ts";
import { standingRoutes, standingTopics } from "./standings.ts";
import { systemRoutes } from "./system.ts";
import { templateRoutes } from "./templates.ts";
import { themeRoutes, themeTopics } from "./themes.ts";
import { ticketRoutes } from "./tickets.ts";
import { toolRoutes } from "./tools.ts";
import { tournamentRoutes, tournamentTopics } from "./tournaments.ts";
import { trackingRoutes } from "./tracking.ts";
import { upkeepRoutes, upkeepTopics } from "./upkeep.ts";
import { venueRoutes, venueTopics } from "./venue.ts";
import { webhookRoutes, webhookTopics } from "./webhooks.ts";

/** Every route, under the heading it has in the API reference. */
export const routeGroups = {
  System: systemRoutes,
  Venue: venueRoutes,
  Operators: operatorRoutes,
  "Single sign-on": signOnRoutes,
  Players: playerRoutes,
  Imports: importRoutes,
  Profiles: profileRoutes,
  Portal: portalRoutes,
  Privacy: erasureRoutes,
  Media: mediaRoutes,
  Templates: templateRoutes,
  Tournaments: tournamentRoutes,
  Lobby: lobbyRoutes,
  Formats: formatRoutes,
  Tickets: ticketRoutes,
  Clock: clockRoutes,
  Planning: planningRoutes,
  Chips: chipsRoutes,
  Room: roomRoutes,
  Blueprints: blueprintRoutes,
  Entries: entryRoutes,
  Tracking: trackingRoutes,
  Sales: saleRoutes,
  Counts: countRoutes,
  Bounties: bountyRoutes,
  Prizes: prizeRoutes,
  Deals: dealRoutes,
  Drawers: drawerRoutes,
  Calculators: toolRoutes,
  Seating: seatingRoutes,
  Alternates: alternateRoutes,
  Floor: floorRoutes,
  Corrections: correctionRoutes,
  Receipts: receiptRoutes,
  Leagues: leagueRoutes,
  Standings: standingRoutes,
  "Regional series": seriesRoutes,
  History: historyRoutes,
  Exports: exportRoutes,
  Screens: screenRoutes,
  Themes: themeRoutes,
  Signs: signRoutes,
  Programming: programmingRoutes,
  Generation: generationRoutes,
  Automation: automationRoutes,
  Webhooks: webhookRoutes,
  Programs: programRoutes,
  Spectators: spectatorRoutes,
  Audit: auditRoutes,
  Backups: { ...backupRoutes, ...restoreRoutes },
  Network: networkRoutes,
  Core: linkRoutes,
  "Remote access": meshRoutes,
  Sharing: sharingRoutes,
  "Felt profiles": passportRoutes,
  Upkeep: upkeepRoutes,
};

export const topics = {
  ...venueTopics,
  ...portalTopics,
  ...erasureTopics,
  ...tournamentTopics,
  ...screenTopics,
  ...themeTopics,
  ...spectatorTopics,
  ...standingTopics,
  ...seriesTopics,
  ...lobbyTopics,
  ...programmingTopics,
  ...signTopics,
  ...webhookTopics,
  ...automationTopics,
  ...backupTopics,
  ...linkTopics,
  ...meshTopics,
  ...sharingTopics,
  ...upkeepTopics,
};

export type Routes = AllOf<(typeof routeGroups)[keyof typeof routeGroups]>;
export type RouteKey = keyof Routes;
export type ReplyOf<Key extends RouteKey> = Wire<Routes[Key]["reply"]>;

/** A route's body or query as a program sends it, and as its handler gets it. */
export type Sent<Key extends RouteKey, Part extends "body" | "query"> =
  Routes[Key] extends Record<Part, infer Schema> ? z.input<Schema> : never;
export type Checked<Key extends RouteKey, Part extends "body" | "query"> =
  Routes[Key] extends Record<Part, infer Schema> ? z.output<Schema> : never;

export type TopicKey = keyof typeof topics;
export type ViewOf<Key extends TopicKey> = Wire<(typeof topics)[Key]["view"]>;
