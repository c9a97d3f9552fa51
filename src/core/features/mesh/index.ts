import { MESH_KEY } from "#contract/core/mesh.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Deliveries } from "../deliveries/index.ts";
import type { Venues } from "../venues/index.ts";
import { createNetbird } from "./netbird/client.ts";
import { withdraw } from "./places.ts";
import type { Running } from "./requests.ts";
import { addAdminRoutes } from "./routes/admin.ts";
import { addLinkRoutes } from "./routes/link.ts";
import { createRunner } from "./runner.ts";
import type { MeshSettings, Scope } from "./settings.ts";

export { makeCoreCode } from "./codes.ts";
export { passInTurn } from "./runner.ts";
export type { MeshSettings, Scope } from "./settings.ts";

const [TICK_MS, DAY_MS] = [1000, 86_400_000];

/** Every half minute, and every five seconds while a machine may be joining. Workers share the turns. */
const IS_FRESH = `SELECT FROM mesh_status WHERE tried_at > now() - interval '1 second' *
  CASE WHEN fault IS NULL AND EXISTS (SELECT FROM mesh_codes WHERE expires_at > now()) THEN 5 ELSE 30 END`;

type Dependencies = Platform & { deliveries: Deliveries };

export interface Mesh {
  /** Resolves once Core has looked at Netbird and made its own changes, or failed to. */
  sync: () => Promise<void>;
  addRoutes: (router: Router) => void;
  close: () => Promise<void>;
}

export function scopeOf(
  dependencies: Dependencies,
  settings: MeshSettings,
  stopped = new AbortController().signal,
): Scope {
  const mark = `felt-${Buffer.from(dependencies.secrets.blind("mesh mark"), "base64url").toString("hex", 0, 4)}`;
  return { ...dependencies, settings, mark, netbird: createNetbird(settings, stopped) };
}

/** Places stay, so all is as it was if the settings come back. */
function tellThereIsNone({ db, deliveries }: Dependencies): Promise<void> {
  return db.asPlatform(async (tx) => {
    const told = await tx.rows<{ venueId: string }>(
      "UPDATE mesh_places SET told_hash = NULL WHERE told_hash IS NOT NULL RETURNING venue_id",
    );
    for (const { venueId } of told) await deliveries.send(tx, venueId, "mesh", MESH_KEY, null);
  });
}

export function createMesh(dependencies: Dependencies & { venues: Venues }, settings?: MeshSettings): Mesh {
  const { db, urls, chores, deliveries, venues } = dependencies;
  const stopping = new AbortController();
  const scope = settings && scopeOf(dependencies, settings, stopping.signal);
  const running: Running | null = scope ? { ...scope, runner: createRunner(scope, stopping.signal) } : null;
  const sync = async (): Promise<void> => running?.runner.sync();
  const syncAfter = (tx: Tx): void => tx.afterCommit(() => void sync());

  venues.onKeysIssued((tx) => {
    syncAfter(tx);
    return Promise.resolve();
  });
  venues.onKeysEnded(async (tx, venueId) => {
    await withdraw(deliveries, tx, venueId);
    syncAfter(tx);
  });

  if (running)
    chores.every(TICK_MS, async () => {
      // The policy for Core's ports can be planned only once Core listens.
      if (!urls.link || !urls.broker || running.runner.isBusy()) return;
      if (!(await db.asPlatform((tx) => tx.row(IS_FRESH)))) await sync();
    });
  else chores.every(DAY_MS, () => tellThereIsNone(dependencies));

  return {
    sync,
    addRoutes(router) {
      addLinkRoutes(router, running);
      addAdminRoutes(router, db, running);
    },
    async close() {
      stopping.abort();
      await running?.runner.idle();
    },
  };
}
