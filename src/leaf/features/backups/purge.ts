import { localBackups, UNKNOWN_VENUE, venueKeyOf } from "#leaf/platform/storage/backup/names.ts";
import { tombstonesIn, type Tombstones } from "../erasure/index.ts";
import type { Scope } from "./dependencies.ts";
import { runJob } from "./jobs.ts";
import type { Maker } from "./maker.ts";
import type { Restores } from "./restores.ts";
import { ownStore } from "./stores/folder.ts";

/** The result makes a backup with the tombstones, for the other places, and erases in each older one. */
export function createPurge(scope: Scope, maker: Maker, restores: Restores): () => Promise<string | null> {
  const { db, dataDir, threads, venue, closing } = scope;
  const ownKeys = [venue.get().id, UNKNOWN_VENUE.id].map(venueKeyOf);
  /** A new backup at each retry would push the older ones out. */
  let backedUpWith = 0;

  async function purgeEach(tombstones: Tombstones): Promise<string | null> {
    let fault: string | null = null;
    for (const backup of localBackups(dataDir)) {
      try {
        const order = { dataDir, backup, tombstones };
        const outcome = await runJob(threads, "purgeBackup", order, closing, () => undefined);
        if (outcome !== "unreadable" || !ownKeys.includes(backup.venueKey)) continue;
        // It can be neither searched nor restored, but it goes only once a good one has taken its place.
        if (maker.fault() === null) await ownStore(dataDir).remove(backup.name);
        else fault = `${backup.name} cannot be read. Delete it from the Backups page.`;
      } catch (error) {
        fault = scope.sentenceFor(error);
      }
    }
    return fault;
  }

  return async () => {
    const tombstones = tombstonesIn(db.$client);
    restores.dropAny();
    if (backedUpWith !== tombstones.players.length) await maker.makeNow("erasure");
    backedUpWith = tombstones.players.length;
    const fault = await purgeEach(tombstones);
    scope.announce(true);
    return fault;
  };
}
