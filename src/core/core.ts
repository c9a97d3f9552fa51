import type { FastifyInstance } from "fastify";
import { addActivityRoutes } from "./features/activity/index.ts";
import { addAdminRoutes, endLinkSessions, type AdminProvider } from "./features/admins/index.ts";
import { createBroker } from "./features/broker/index.ts";
import { createDeliveries, type Deliveries } from "./features/deliveries/index.ts";
import { addHostingRoutes } from "./features/hosting/index.ts";
import { createJournal } from "./features/journal/index.ts";
import { createMesh, type Mesh, type MeshSettings } from "./features/mesh/index.ts";
import { createNights, type Nights } from "./features/nights/index.ts";
import { createPeople, type People } from "./features/people/index.ts";
import { createRecords, type Records } from "./features/records/index.ts";
import { createSeries } from "./features/series/index.ts";
import { createSharing } from "./features/sharing/index.ts";
import { createVenues } from "./features/venues/index.ts";
import { createRouter } from "./platform/http/router.ts";
import { createLinkServer, createPageServer, type ServerOptions } from "./platform/http/server.ts";
import { openPlatform, type Platform, type PlatformSettings } from "./platform/index.ts";

export interface Core {
  /** Ready to listen: for browsers, and for Leaves. */
  servers: Record<"pages" | "link", FastifyInstance>;
  platform: Platform;
  records: Records;
  nights: Nights;
  deliveries: Deliveries;
  people: People;
  mesh: Mesh;
  close: () => Promise<void>;
}

/** One worker. It keeps nothing of its own, so any number may run side by side. */
export async function createCore(
  settings: PlatformSettings & ServerOptions & { mesh?: MeshSettings; provider?: AdminProvider },
): Promise<Core> {
  const platform = await openPlatform(settings);
  if (settings.provider) await endLinkSessions(platform.db);
  const servers = {
    pages: await createPageServer(settings, platform.onError),
    link: await createLinkServer(platform.keyring, platform.onError),
  };

  const broker = createBroker(platform);
  const venues = createVenues(platform, broker);
  const records = createRecords(platform);
  const deliveries = createDeliveries(platform);
  const sharing = createSharing(platform, { records, deliveries, venues });
  const nights = createNights(platform);
  const people = createPeople({ ...platform, records, deliveries });
  const series = createSeries({ ...platform, records, deliveries, nights, people });
  const journal = createJournal({ ...platform, nights, records }, broker);
  const mesh = createMesh({ ...platform, deliveries, venues }, settings.mesh);

  const router = createRouter(servers, platform.db, venues.gate);
  addAdminRoutes(router, platform, settings.provider);
  addActivityRoutes(router, platform);
  addHostingRoutes(router, platform);
  for (const feature of [venues, records, deliveries, sharing, people, series, journal, mesh])
    feature.addRoutes(router);
  router.checkComplete();
  journal.start();

  return {
    ...{ servers, platform, records, nights, deliveries, people, mesh },
    async close() {
      await Promise.all([servers.pages.close(), servers.link.close(), mesh.close()]);
      await platform.close();
    },
  };
}
