import { randomUUID } from "node:crypto";
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import { PULSE_MS } from "#leaf/features/tournaments/index.ts";
import { createOpenApi } from "#leaf/platform/http/described.ts";
import { createFront } from "#leaf/platform/http/front.ts";
import { thisMachine } from "#leaf/platform/machine.ts";
import { errorCode } from "#leaf/platform/plain-error.ts";
import { shareThreads } from "#leaf/platform/workers.ts";
import { openPlatform, type PlatformSettings } from "../platform/index.ts";
import { createDirectory } from "./directory.ts";
import { createDispatch } from "./dispatch.ts";
import { createDuties } from "./duties.ts";
import { createHeartbeat } from "./heartbeat.ts";
import type { Lodger } from "./lodger.ts";
import { createLodgers, type Lodgers } from "./lodgers.ts";
import { createRelays } from "./relay.ts";
import type { HostSettings, Self } from "./settings.ts";

const [THREADS, THREAD_HEAP_MB] = [2, 512];
/** A venue is pulsed at every beat while its clock runs, and otherwise at one in this many. */
const [WHILE_IN_USE, WHILE_UNUSED] = [5, 30];
const IN_USE_MS = 30_000;

export interface Host {
  /** Ready to listen. */
  app: FastifyInstance;
  /** Takes its lease and its venues. Call it once listening. */
  start: (addresses: Pick<Self, "url" | "pattern">) => Promise<void>;
  close: () => Promise<void>;
}

/** Made once for a folder, by whichever host is first. */
function storeOf(dir: string): string {
  const [file, id] = [join(dir, "store"), randomUUID()];
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.${id}`, id, { flush: true });
  try {
    linkSync(`${file}.${id}`, file);
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  } finally {
    rmSync(`${file}.${id}`);
  }
  return readFileSync(file, "utf8");
}

function beatsBetweenPulses({ venue: { activity }, usedAtMs }: Lodger, nowMs: number): number {
  if (activity.hasRunningClock()) return 1;
  return activity.sockets() > 0 || nowMs - usedAtMs < IN_USE_MS ? WHILE_IN_USE : WHILE_UNUSED;
}

/** One timer for them all, with the quiet ones spread over its beats. */
function keepPulsing(lodgers: Lodgers): NodeJS.Timeout {
  let beat = 0;
  return setInterval(() => {
    const nowMs = performance.now();
    beat += 1;
    for (const [place, lodger] of lodgers.all().entries())
      if ((beat + place) % beatsBetweenPulses(lodger, nowMs) === 0) lodger.venue.pulse();
  }, PULSE_MS);
}

/** One process's share of the hosted venues. */
export async function createHost(settings: HostSettings & PlatformSettings): Promise<Host> {
  const { dir, release, workerFile, publicDir, trustsProxy } = settings;
  const self = {
    id: randomUUID(),
    store: storeOf(dir),
    name: `${hostname()} ${process.pid}`,
    url: "",
    pattern: "",
  };
  const scope = { ...settings, ...(await openPlatform(settings)), self };
  const app = await createFront({ publicDir, trustsProxy }, (asked) => dispatch(asked));
  const threads = shareThreads(workerFile, THREADS, THREAD_HEAP_MB);
  const commons = { app, threads, openApi: createOpenApi(threads, release.version) };

  const directory = createDirectory();
  const relays = createRelays(scope.secrets);
  const heartbeat = createHeartbeat(scope, {
    directory,
    lodgers: () => lodgers,
    onNews(news) {
      relays.keepOnly((venueId, hostId) => directory.byId(venueId)?.owner === hostId);
      duties.hear(news);
    },
  });
  const lodgers = createLodgers({ ...scope, commons, machine: thisMachine() }, heartbeat.say);
  const duties = createDuties(scope, directory, lodgers);
  const dispatch = createDispatch(scope, { directory, lodgers, relays, heartbeat });
  const pulses = keepPulsing(lodgers);

  return {
    app,
    start(addresses) {
      Object.assign(self, addresses);
      return heartbeat.start();
    },
    async close() {
      clearInterval(pulses);
      await heartbeat.stop(async () => {
        await Promise.all([duties.stop(), lodgers.stop()]);
        relays.close();
        await app.close();
      });
      await scope.close();
    },
  };
}
