import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Site } from "#leaf/platform/http/site.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { isEverywhere, isLoopback, lanLinks, lanUrl, urlOf, type Link } from "#leaf/platform/lan.ts";
import type { Mesh } from "../mesh/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import { createDiscovery } from "./discovery.ts";
import { hostedNetwork } from "./hosted.ts";
import { createChoiceStore } from "./https/choice.ts";
import { addHttpsRoutes } from "./https/routes.ts";
import { createHttpsService } from "./https/service.ts";
import type { Network, NetworkSummary } from "./network.ts";
import { roomUrl } from "./room-url.ts";
import type { NetworkSettings } from "./settings.ts";

export type { Network, NetworkSettings, NetworkSummary };

const CHECK_EVERY_MS = 2000;
const NO_NETWORK = "This computer is on no network, so no other device can reach Felt.";

export interface Dependencies extends Platform {
  server: Server;
  venue: VenueProfile;
  mesh: Pick<Mesh, "urlFor">;
  /** The built announcer lies beside it. */
  workerFile: URL;
  settings?: NetworkSettings | undefined;
}

const linksAt = (at: string): Link[] =>
  lanLinks().filter(({ address }) => isEverywhere(at) || address === at);
const addressesAt = (at: string): string[] =>
  isEverywhere(at) ? lanLinks().map(({ address }) => address) : [at];

export function createNetwork({ settings = {}, workerFile, ...dependencies }: Dependencies): Network {
  const { db, machine, server, venue, mesh, hosted } = dependencies;
  if (hosted) return hostedNetwork(hosted.url);
  const wanted = settings.name ?? "felt";
  const discovery = createDiscovery(wanted, new URL("announcer.js", workerFile), machine.monotonicMs);
  const choice = createChoiceStore(db);
  const name = (): { host: string; isAnnounced: boolean } => ({
    host: discovery.name() ?? `${wanted}.local`,
    isAnnounced: discovery.name() !== null,
  });
  const service = createHttpsService({ ...dependencies, settings, choice, name, addressesAt });
  let http: Pick<AddressInfo, "address" | "port"> = { address: "127.0.0.1", port: 0 };
  let checkAtMs = Infinity;
  let said: string[] = [];

  const nameUrl = (): string | null => (discovery.name() ? urlOf("http", name().host, http.port) : null);
  const urlFor = (site: Site): string =>
    settings.url ?? mesh.urlFor(site) ?? roomUrl(site, http, discovery.name());
  const playersUrl = (site: Site): string =>
    settings.url ?? (site.isProxied || site.isOverMesh ? null : service.playersUrl()) ?? urlFor(site);
  const whereItIs = (): string => `Felt is now at ${settings.url ?? lanUrl(http)}`;

  function summary(): NetworkSummary {
    const { mode, certificate, faults } = service.view();
    const own = [addressesAt(http.address).length === 0 ? NO_NETWORK : null, discovery.fault()];
    return {
      name: discovery.name(),
      certificate: mode === "off" || !certificate ? null : { source: mode, expiresAt: certificate.expiresAt },
      faults: [...own.filter((fault) => fault !== null), ...faults],
    };
  }

  function sayWhatChanged(): void {
    const also = [nameUrl(), ...service.view().urls].filter((url) => url !== null);
    const { faults } = summary();
    const now = [
      ...(faults.includes(NO_NETWORK) ? [] : [whereItIs()]),
      ...also.map((url) => `Felt is also at ${url}`),
      ...faults,
    ];
    for (const sentence of now) if (!said.includes(sentence)) settings.say?.(sentence);
    said = now;
  }

  function check(): void {
    checkAtMs = machine.monotonicMs() + CHECK_EVERY_MS;
    if (settings.name !== undefined && !isLoopback(http.address)) {
      const { id, name } = venue.get();
      discovery.follow({ links: linksAt(http.address), port: http.port, venue: { id, name } });
    }
    void service.settle().then(sayWhatChanged);
  }

  server.on("listening", () => {
    http = server.address() as AddressInfo;
    // Whoever started Felt prints the first address.
    said = [whereItIs()];
    check();
  });

  return {
    summary,
    playersUrl,
    pulse() {
      if (machine.monotonicMs() >= checkAtMs) check();
    },
    async close() {
      checkAtMs = Infinity;
      await Promise.all([discovery.close(), service.close()]);
    },
    addRoutes(router) {
      addHttpsRoutes(router, { machine, choice, service, venueName: () => venue.get().name });
      router.answer("GET /network", ({ site }) => {
        const [url, { mode, urls }] = [urlFor(site), service.view()];
        const byNumber = addressesAt(http.address).filter((address) => !isLoopback(address));
        return {
          url,
          otherUrls: byNumber
            .map((address) => urlOf("http", address, http.port))
            .filter((other) => other !== url),
          nameUrl: nameUrl(),
          takenName: name().host === `${wanted}.local` ? null : `${wanted}.local`,
          playersUrl: playersUrl(site),
          httpsMode: mode,
          httpsUrls: urls,
          faults: summary().faults,
        };
      });
    },
  };
}
