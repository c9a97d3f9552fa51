import { localBackups, UNKNOWN_VENUE, venueKeyOf } from "#leaf/platform/storage/backup/names.ts";
import { tombstonesIn } from "../erasure/index.ts";
import type { Scope } from "./dependencies.ts";
import { runJob } from "./jobs.ts";
import type { Maker } from "./maker.ts";
import type { Restores } from "./restores.ts";
import { ownStore } from "./stores/folder.ts";

/** Makes a backup with the tombstones, for the other places, and erases in each older one. Gives its fault, or null. */
export async function purge(scope: Scope, maker: Maker, restores: Restores): Promise<string | null> {
  const { db, dataDir, threads, venue, closing } = scope;
  const ownKeys = [venue.get().id, UNKNOWN_VENUE.id].map(venueKeyOf);
  const tombstones = tombstonesIn(db.$client);
  restores.dropAny();
  await maker.makeNow("erasure");
  let fault = maker.fault();
  const hasFresh = fault === null;

  for (const backup of localBackups(dataDir)) {
    try {
      const order = { dataDir, backup, tombstones };
      const outcome = await runJob(threads, "purgeBackup", order, closing, () => undefined);
      // It can be neither searched nor restored, and a good one has taken its place.
      if (outcome === "unreadable" && hasFresh && ownKeys.includes(backup.venueKey))
        await ownStore(dataDir).remove(backup.name);
    } catch (error) {
      fault = scope.sentenceFor(error);
    }
  }
  scope.announce(true);
  return fault;
}
