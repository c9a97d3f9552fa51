import type { FastifyInstance } from "fastify";
import { watchActivity, type Activity } from "./activity.ts";
import { addAuditRoutes } from "./features/audit/index.ts";
import { createAutomation } from "./features/automation/index.ts";
import { createBackups, renewIfBackup, type BackupOptions } from "./features/backups/index.ts";
import { createBlueprints } from "./features/blueprints/index.ts";
import { createBranding } from "./features/branding/index.ts";
import { createDrawers } from "./features/drawers/index.ts";
import { createErasure } from "./features/erasure/index.ts";
import { addExportRoutes } from "./features/exports/index.ts";
import { createGeneration } from "./features/generation/index.ts";
import { addHistoryRoutes, createDrafts, openHouse } from "./features/history-imports/index.ts";
import { createImports } from "./features/imports/index.ts";
import { createLeagues } from "./features/leagues/index.ts";
import { createLink, type Link } from "./features/link/index.ts";
import { createLobby } from "./features/lobby/index.ts";
import { createMedia } from "./features/media/index.ts";
import { createMesh } from "./features/mesh/index.ts";
import { createNetwork, type NetworkSettings } from "./features/network/index.ts";
import { createOperators, type FirstPin, type Operators } from "./features/operators/index.ts";
import { createPassports } from "./features/passports/index.ts";
import { addPlanningRoutes } from "./features/planning/index.ts";
import { createPlayers } from "./features/players/index.ts";
import { createPortal } from "./features/portal/index.ts";
import { addProfileRoutes } from "./features/profiles/index.ts";
import { createProgramming } from "./features/programming/index.ts";
import { createPrograms } from "./features/programs/index.ts";
import { createReceipts } from "./features/receipts/index.ts";
import { createRoom } from "./features/room/index.ts";
import { createScreens } from "./features/screens/index.ts";
import { createSeries } from "./features/series/index.ts";
import { createSharing } from "./features/sharing/index.ts";
import { createSigns } from "./features/signs/index.ts";
import { addSpectatorRoutes } from "./features/spectators/index.ts";
import { addSystemRoutes, type Release } from "./features/system/index.ts";
import { createTemplates } from "./features/templates/index.ts";
import { createTools } from "./features/tools/index.ts";
import { createTournaments, PULSE_MS } from "./features/tournaments/index.ts";
import { createUpkeep } from "./features/upkeep/index.ts";
import { createVenueProfile } from "./features/venue/index.ts";
import { createWebhooks } from "./features/webhooks/index.ts";
import type { Commons } from "./platform/commons.ts";
import type { Hosted } from "./platform/hosted.ts";
import { createOpenApi } from "./platform/http/described.ts";
import { createFront, type Tenant } from "./platform/http/front.ts";
import { createRation } from "./platform/http/rations.ts";
import { watchFaults } from "./platform/http/watch-faults.ts";
import { createRouter } from "./platform/http/router.ts";
import type { ServerOptions } from "./platform/http/server.ts";
import { createPlatform } from "./platform/index.ts";
import type { Tunnel } from "./platform/lan.ts";
import { serveSockets } from "./platform/live/sockets.ts";
import type { Machine } from "./platform/machine.ts";
import type { IsInside } from "./platform/outside.ts";
import { claimDataFolder, closeAsItIs, explainStorageError } from "./platform/storage/data-folder.ts";
import { openDatabase, type Database } from "./platform/storage/database.ts";
import { watchDisk, type Disk } from "./platform/storage/disk.ts";
import { watchQuota } from "./platform/storage/quota.ts";
import { createWorkers } from "./platform/workers.ts";

export interface VenueDependencies extends ServerOptions {
  dataDir: string;
  machine: Machine;
  release: Release;
  /** The built entry of worker threads. */
  workerFile: URL;
  backups?: BackupOptions;
  /** Room to set aside on the disk, for the night that it fills up. */
  spareBytes?: number;
  network?: NetworkSettings;
  /** In place of looking at this computer's interfaces for the mesh. */
  findTunnel?: () => Tunnel | null;
  /** The addresses from which a PIN is enough, where Felt is not to guess them. */
  isInside?: IsInside | undefined;
  /** It joins no Core, and calls none that it has keys to. */
  isCutOffFromCore?: boolean;
  hosted?: Hosted;
  /** Without it, the venue has a server and threads of its own. */
  commons?: Commons;
}

export interface Venue {
  /** Ready to listen. */
  app: FastifyInstance;
  tenant: Tenant;
  link: Link;
  /** On first start, makes `Admin` and returns the PIN. Call it once listening, so the PIN is never made unseen. */
  ensureFirstAdmin: (pin?: string) => Promise<string | null>;
  firstPin: FirstPin;
  resetPin: Operators["resetPin"];
  activity: Activity;
  epoch: () => string;
  /** The name that it answers to, such as `felt.local`. */
  networkName: () => string | null;
  /** Runs by itself ten times a second, unless it has `commons`, whose owner calls it; a test that steps the machine's time calls it too. */
  pulse: () => void;
  close: () => Promise<void>;
}

async function wire(
  db: Database,
  disk: Disk,
  { dataDir, machine, release, workerFile, hosted, commons, ...options }: VenueDependencies,
): Promise<Venue> {
  const app = commons?.app ?? (await createFront(options, () => tenant));
  const threads = commons?.threads ?? { file: workerFile };
  const { faults, onError, noteError } = watchFaults(machine, disk, dataDir, (err) =>
    app.log.error({ err, venue: hosted?.url }),
  );
  const platform = createPlatform(db, machine, onError, hosted, options.isInside);
  const { time, topics } = platform;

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
  const tools = createTools(workers.run, machine.random);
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

  const mesh = createMesh({ ...platform, link, server: app.server, findTunnel: options.findTunnel });
  const network = createNetwork({
    ...platform,
    venue,
    mesh,
    workerFile,
    server: app.server,
    settings: options.network,
  });

  const upkeep = createUpkeep({
    ...{ ...platform, release, disk, faults },
    ...{ venue, tournaments, screens, backups, network, link },
  });

  const sockets = serveSockets(
    {
      screens: screens.watch,
      // Everyone is outside a hosted venue, so there is no room to keep places for.
      isOutside: hosted ? () => false : platform.isOutside,
      topics,
      gate: operators.gate,
      time: time.read,
      build: release.build,
      epoch: platform.changes.epoch,
      onError,
    },
    hosted?.limits.sockets,
  );
  const router = createRouter(db, platform.changes, operators.gate);
  const tenant: Tenant = {
    ...{ gate: operators.gate, phoneOf: portal.gate, handle: router.handle, upgrade: sockets.upgrade },
    isOpen: () => db.$client.open,
    noteError,
    ration: hosted && createRation(hosted.limits, machine.monotonicMs),
  };
  addSystemRoutes(router, platform, release, commons?.openApi ?? createOpenApi(threads, release.version));
  operators.addRoutes(router, sockets.recheckSessions);
  for (const feature of [venue, tournaments, receipts, tools, branding, screens, leagues, lobby, drafts])
    feature.addRoutes(router);
  for (const feature of [
    signs,
    programming,
    generation,
    webhooks,
    programs,
    automation,
    backups,
    erasure,
    link,
    sharing,
    mesh,
    network,
    upkeep,
  ])
    feature.addRoutes(router);
  series.addRoutes(router);
  players.addRoutes(router, tournaments);
  portal.addRoutes(
    router,
    tournaments,
    receipts,
    lobby.reservationsOf,
    () => link.status().core?.url ?? null,
  );
  passports.addRoutes(router);
  imports.addRoutes(router);
  templates.addRoutes(router, tournaments);
  room.addRoutes(router, tournaments);
  blueprints.addRoutes(router, tournaments);
  drawers.addRoutes(router, tournaments);
  addPlanningRoutes(router, platform, templates, tournaments);
  media.addRoutes(router);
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
  addAuditRoutes(router, platform, venue, operators, tournaments);
  router.checkComplete();
  await app.ready();

  erasure.start();
  const clocks = { pulse: tournaments.startKeepingTime() };
  const timed = [
    clocks,
    automation,
    screens,
    leagues,
    lobby,
    programming,
    webhooks,
    backups,
    erasure,
    link,
    mesh,
    network,
    upkeep,
  ];
  function pulse(): void {
    for (const feature of timed) {
      // One that cannot write must not end the process, and with it the clocks.
      try {
        feature.pulse();
      } catch (error) {
        onError(error);
      }
    }
  }
  const pulseTimer = commons ? undefined : setInterval(pulse, PULSE_MS);
  return {
    app,
    tenant,
    link,
    ensureFirstAdmin: operators.firstPin.ensure,
    firstPin: operators.firstPin,
    epoch: () => platform.changes.epoch,
    resetPin: operators.resetPin,
    activity: watchActivity({ machine, tournaments, backups, sockets, link, webhooks, erasure }),
    networkName: () => network.summary().name,
    pulse,
    async close() {
      clearInterval(pulseTimer);
      sockets.close();
      mesh.close();
      const busy = [imports, drafts, automation, programs, webhooks, generation, backups, network, link];
      await Promise.all(busy.map((feature) => feature.close()));
      await workers.close();
      if (!commons) await app.close();
    },
  };
}

/** One venue, whole: it shares nothing with another in the same process but its `commons`. */
export async function createVenue(dependencies: VenueDependencies): Promise<Venue> {
  const { dataDir, machine, spareBytes = 0, hosted } = dependencies;
  const held: (() => void)[] = [];
  const release = (): void => {
    for (const letGo of held.splice(0)) letGo();
  };
  let db: Database | undefined;
  try {
    // A hosted venue is fenced instead: a lock would stay with a process that is frozen.
    if (!hosted) held.unshift(claimDataFolder(dataDir).release);
    const ownDisk = watchDisk(dataDir, machine, spareBytes);
    held.unshift(ownDisk.close);
    // Opening needs room too.
    ownDisk.look();
    db = openDatabase(dataDir, hosted);
    held.unshift(() => db?.$client.close());
    renewIfBackup(db.$client, machine);
    const disk = hosted ? watchQuota(dataDir, db, hosted.limits.dataBytes) : ownDisk;
    const venue = await wire(db, disk, dependencies);
    return { ...venue, close: () => venue.close().finally(release) };
  } catch (error) {
    if (db) closeAsItIs(db.$client);
    release();
    throw explainStorageError(error, dataDir);
  }
}
