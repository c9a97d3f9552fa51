import type { Server } from "node:http";
import { createAutomation, type Automation } from "../features/automation/index.ts";
import { createBackups, type Backups } from "../features/backups/index.ts";
import { createBlueprints, type Blueprints } from "../features/blueprints/index.ts";
import { createBranding, type Branding } from "../features/branding/index.ts";
import { createDrawers, type Drawers } from "../features/drawers/index.ts";
import { createErasure, type Erasure } from "../features/erasure/index.ts";
import { createGeneration, type Generation } from "../features/generation/index.ts";
import { openHouse, createDrafts, type House } from "../features/history-imports/index.ts";
import { createImports } from "../features/imports/index.ts";
import { createLeagues, type Leagues } from "../features/leagues/index.ts";
import { createLink, type Link } from "../features/link/index.ts";
import { createLobby, type Lobby } from "../features/lobby/index.ts";
import { createMedia, type Media } from "../features/media/index.ts";
import { createMesh, type Mesh } from "../features/mesh/index.ts";
import { createNetwork, type Network } from "../features/network/index.ts";
import { createOperators, type Operators } from "../features/operators/index.ts";
import { createPassports, type Passports } from "../features/passports/index.ts";
import { createPlayers, type Players } from "../features/players/index.ts";
import { createPortal, type Portal } from "../features/portal/index.ts";
import { createProgramming, type Programming } from "../features/programming/index.ts";
import { createPrograms, type Programs } from "../features/programs/index.ts";
import { createReceipts, type Receipts } from "../features/receipts/index.ts";
import { createRoom, type Room } from "../features/room/index.ts";
import { createScreens, type Screens } from "../features/screens/index.ts";
import { createSeries } from "../features/series/index.ts";
import { createSharing, type Sharing } from "../features/sharing/index.ts";
import { createSigns, type Signs } from "../features/signs/index.ts";
import { createTemplates, type Templates } from "../features/templates/index.ts";
import { createTools, type Tools } from "../features/tools/index.ts";
import { createTournaments, type Tournaments } from "../features/tournaments/index.ts";
import { createUpkeep, type Upkeep } from "../features/upkeep/index.ts";
import { createVenueProfile, type VenueProfile } from "../features/venue/index.ts";
import { createWebhooks, type Webhooks } from "../features/webhooks/index.ts";
import type { Faults } from "../platform/faults.ts";
import type { Platform } from "../platform/index.ts";
import type { Disk } from "../platform/storage/disk.ts";
import { createWorkers, type Threads } from "../platform/workers.ts";
import type { VenueDependencies } from "./dependencies.ts";

export interface Features {
  venue: VenueProfile;
  operators: Operators;
  players: Players;
  templates: Templates;
  portal: Portal;
  receipts: Receipts;
  media: Media;
  room: Room;
  blueprints: Blueprints;
  drawers: Drawers;
  workers: ReturnType<typeof createWorkers>;
  tools: Tools;
  imports: ReturnType<typeof createImports>;
  tournaments: Tournaments;
  house: House;
  leagues: Leagues;
  lobby: Lobby;
  drafts: ReturnType<typeof createDrafts>;
  branding: Branding;
  screens: Screens;
  signs: Signs;
  programming: Programming;
  generation: Generation;
  webhooks: Webhooks;
  programs: Programs;
  automation: Automation;
  backups: Backups;
  erasure: Erasure;
  link: Link;
  sharing: Sharing;
  passports: Passports;
  series: ReturnType<typeof createSeries>;
  mesh: Mesh;
  network: Network;
  upkeep: Upkeep;
}

interface Surroundings {
  server: Server;
  threads: Threads;
  disk: Disk;
  faults: Faults;
}

/** Each is given those that it uses, so it comes after them. */
export function createFeatures(
  platform: Platform,
  { server, threads, disk, faults }: Surroundings,
  { dataDir, release, workerFile, ...options }: VenueDependencies,
): Features {
  const venue = createVenueProfile(platform);
  const operators = createOperators(platform);
  const players = createPlayers(platform);
  const templates = createTemplates(platform, venue);
  const portal = createPortal(platform, players);
  const receipts = createReceipts(platform, players, operators, venue, portal);
  const media = createMedia(platform);
  const room = createRoom(platform);
  const blueprints = createBlueprints(platform, room);
  const drawers = createDrawers(platform, venue, operators);
  const workers = createWorkers(threads);
  const tools = createTools(workers.run, platform.machine.random);
  const imports = createImports(platform, players, threads);
  const tournaments = createTournaments({
    ...platform,
    venue,
    operators,
    players,
    templates,
    receipts,
    room,
    blueprints,
    drawers,
    tools,
  });
  const house = openHouse(platform, players);
  const leagues = createLeagues({ ...house, ...house.leagues, venue, operators, tournaments });
  const lobby = createLobby({
    ...platform,
    venue,
    players,
    templates,
    room,
    tournaments,
    nudge: portal.nudge,
  });
  const drafts = createDrafts(house, venue, threads);
  const branding = createBranding(platform, media);
  const screens = createScreens(platform, branding, tournaments, venue.get().id);
  const signs = createSigns(platform, media, screens, release.build);
  const programming = createProgramming({ ...platform, venue, lobby, tournaments, screens, signs });
  const generation = createGeneration({ ...platform, venue, branding, media });
  const webhooks = createWebhooks({ ...platform, venue });
  const programs = createPrograms({ ...platform, dataDir });
  const automation = createAutomation({
    ...{ ...platform, venue, players, tournaments, screens, branding },
    ...{ webhooks, programs },
  });

  const backups = createBackups({
    ...{ ...platform, ...options.backups },
    ...{ dataDir, threads, venue, tournaments, version: release.version },
  });

  const erasure = createErasure({
    ...{ ...platform, dataDir, venue, players, tournaments, leagues, lobby },
    ...{ receipts, media, screens, backups },
    caches: [imports.forget, drafts.forget, automation.reload],
  });

  const link = createLink({
    ...{ ...platform, venue, operators, players, tournaments, media },
    ...{ report: () => upkeep.brief(), isCutOff: options.isCutOffFromCore },
  });

  const sharing = createSharing({
    ...{ ...platform, venue, link, media, leagues, branding, tournaments },
    ...{ library: house.library, books: house.leagues },
  });
  const passports = createPassports({
    ...{ ...platform, players, media, tournaments, erasure, link },
    books: house.leagues,
  });
  const series = createSeries({ ...platform, venue, players, tournaments, lobby, erasure, link });

  const mesh = createMesh({ ...platform, link, server, findTunnel: options.findTunnel });
  const network = createNetwork({
    ...platform,
    venue,
    mesh,
    workerFile,
    server,
    settings: options.network,
  });

  const upkeep = createUpkeep({
    ...{ ...platform, release, disk, faults },
    ...{ venue, tournaments, screens, backups, network, link },
  });

  return {
    ...{ venue, operators, players, templates, portal, receipts, media, room, blueprints, drawers },
    ...{ workers, tools, imports, tournaments, house, leagues, lobby, drafts },
    ...{ branding, screens, signs, programming, generation, webhooks, programs, automation },
    ...{ backups, erasure, link, sharing, passports, series, mesh, network, upkeep },
  };
}
