import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { MESH_KEY, type VenueMesh } from "#contract/core/mesh.ts";
import type { MeshView } from "#contract/mesh.ts";
import { Refusal } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { hearMesh, type Site } from "#leaf/platform/http/site.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { isEverywhere, lanUrl, meshTunnel, type Tunnel } from "#leaf/platform/lan.ts";
import type { Link } from "../link/index.ts";
import { addMeshRoutes } from "./routes.ts";
import { createMeshStore } from "./store.ts";

const LOOK_EVERY_MS = 2000;
/** Before Core is asked again about something that it has not taken in. The wait doubles. */
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [5000, 3_600_000];

export interface Dependencies extends Platform {
  link: Link;
  server: Server;
  findTunnel?: (() => Tunnel | null) | undefined;
}

/** The venue's place on Core's mesh. `felt-mesh` makes the tunnel; Felt only notices it. */
export interface Mesh {
  /** For a screen that came through the tunnel, by a name that no phone can look up: what its QR codes hold. */
  urlFor: (site: Site) => string | null;
  addRoutes: (router: Router) => void;
  pulse: () => void;
  close: () => void;
}

export function createMesh({ link, server, findTunnel = meshTunnel, ...platform }: Dependencies): Mesh {
  const { machine, changes, topics, hosted, onError } = platform;
  const store = createMeshStore(platform);
  let tunnel = hosted ? null : findTunnel();
  let [lookAtMs, askAtMs, waitMs, isClosed] = [0, 0, FIRST_WAIT_MS, false];

  const http = (): AddressInfo | null => server.address() as AddressInfo | null;
  /** Null also where the tunnel is some other network's, or where another box holds the venue's place. */
  const here = (): VenueMesh | null =>
    tunnel && store.get()?.box.address === tunnel.address ? store.get() : null;

  function view(): MeshView {
    const [mesh, address] = [store.get(), http()?.address ?? "::"];
    const isListening = isEverywhere(address) || address === mesh?.box.address;
    return {
      mesh: mesh && { ...mesh, isHere: here() !== null, isListening, isSyncOverMesh: link.isOverMesh() },
    };
  }

  /** What Core has yet to learn: that the box has just joined, or that it serves on another port. */
  function news({ box }: VenueMesh): (() => Promise<VenueMesh>) | null {
    if (!tunnel) return null;
    if (!here()) return () => link.ask("POST /link/mesh/domain/check", { body: {} });
    const { port } = http() ?? box;
    return port === box.port ? null : () => link.ask("PUT /link/mesh/box", { body: { port } });
  }

  async function tellCore(ask: () => Promise<VenueMesh>): Promise<void> {
    askAtMs = machine.monotonicMs() + waitMs;
    waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS);
    const save = await store.expect(ask());
    if (!isClosed) changes.transact(null, save);
  }

  link.receive("mesh", (change, { key, body }) => {
    if (key === MESH_KEY) store.put(change, body);
  });
  link.onLeave((change) => store.put(change, null));
  link.useMesh(() => here()?.coreName ?? null);
  topics.define("mesh", view);
  // The proxy's address on the mesh changes, so it is known only as a peer that is no display.
  if (!hosted)
    hearMesh(server, (address) => {
      if (!tunnel?.leadsTo(address)) return null;
      return here()?.displays.every((display) => display.address !== address) ? "proxy" : "peer";
    });

  return {
    urlFor(site) {
      const [mesh, at] = [store.get(), http()];
      if (!mesh || !at || !site.isOverMesh || site.isProxied) return null;
      if (mesh.ownDomain?.state === "live") return `https://${mesh.ownDomain.name}`;
      return mesh.isPublished && mesh.url ? mesh.url : lanUrl(at);
    },
    addRoutes: (router) =>
      addMeshRoutes(router, { ...platform, link, store, view, port: () => http()?.port }),
    pulse() {
      const [mesh, nowMs] = [store.get(), machine.monotonicMs()];
      if (hosted || nowMs < lookAtMs) return;
      lookAtMs = nowMs + LOOK_EVERY_MS;
      tunnel = findTunnel();
      if (!mesh) return;
      topics.changed("mesh");
      const ask = news(mesh);
      if (!ask) [askAtMs, waitMs] = [0, FIRST_WAIT_MS];
      else if (nowMs >= askAtMs)
        tellCore(ask).catch((error: unknown) => {
          if (!(error instanceof Problem || error instanceof Refusal)) onError(error);
        });
    },
    close: () => void (isClosed = true),
  };
}
