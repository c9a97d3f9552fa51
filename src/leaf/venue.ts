import type { FastifyInstance } from "fastify";
import { watchActivity, type Activity } from "./activity.ts";
import { renewIfBackup } from "./features/backups/index.ts";
import type { Link } from "./features/link/index.ts";
import type { FirstPin, Operators } from "./features/operators/index.ts";
import { addSystemRoutes } from "./features/system/index.ts";
import { PULSE_MS } from "./features/tournaments/index.ts";
import { createOpenApi } from "./platform/http/described.ts";
import { createFront, type Tenant } from "./platform/http/front.ts";
import { createRation } from "./platform/http/rations.ts";
import { createRouter } from "./platform/http/router.ts";
import { watchFaults } from "./platform/http/watch-faults.ts";
import { createPlatform } from "./platform/index.ts";
import { serveSockets } from "./platform/live/sockets.ts";
import { claimDataFolder, closeAsItIs, explainStorageError } from "./platform/storage/data-folder.ts";
import { openDatabase, type Database } from "./platform/storage/database.ts";
import { watchDisk, type Disk } from "./platform/storage/disk.ts";
import { watchQuota } from "./platform/storage/quota.ts";
import type { VenueDependencies } from "./wiring/dependencies.ts";
import { createFeatures } from "./wiring/features.ts";
import { addFeatureRoutes } from "./wiring/routes.ts";
import { closeFeatures, startFeatures } from "./wiring/running.ts";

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

async function wire(db: Database, disk: Disk, dependencies: VenueDependencies): Promise<Venue> {
  const { dataDir, machine, release, workerFile, hosted, commons, ...options } = dependencies;
  const app = commons?.app ?? (await createFront(options, () => tenant));
  const threads = commons?.threads ?? { file: workerFile };
  const { faults, onError, noteError } = watchFaults(machine, disk, dataDir, (err) =>
    app.log.error({ err, venue: hosted?.url }),
  );
  const platform = createPlatform(db, machine, onError, hosted, options.isInside);
  const { time, topics } = platform;

  const features = createFeatures(platform, { server: app.server, threads, disk, faults }, dependencies);
  const { operators, portal, screens, link, network } = features;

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
  addFeatureRoutes(router, platform, features, sockets);
  router.checkComplete();
  await app.ready();

  const pulse = startFeatures(features, onError);
  const pulseTimer = commons ? undefined : setInterval(pulse, PULSE_MS);
  return {
    app,
    tenant,
    link,
    ensureFirstAdmin: operators.firstPin.ensure,
    firstPin: operators.firstPin,
    epoch: () => platform.changes.epoch,
    resetPin: operators.resetPin,
    activity: watchActivity({ ...features, machine, sockets }),
    networkName: () => network.summary().name,
    pulse,
    async close() {
      clearInterval(pulseTimer);
      sockets.close();
      await closeFeatures(features);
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
