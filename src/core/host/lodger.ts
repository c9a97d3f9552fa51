import { join } from "node:path";
import { runJob, withoutPaths, type BackupOptions, type Confirmed } from "#leaf/features/backups/index.ts";
import type { Commons } from "#leaf/platform/commons.ts";
import { HOSTED_LIMITS } from "#leaf/platform/hosted.ts";
import type { Machine } from "#leaf/platform/machine.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { requireFence } from "#leaf/platform/storage/fence.ts";
import { createVenue, type Venue } from "#leaf/venue.ts";
import { hostedUrl } from "../platform/hosts.ts";
import type { Entry } from "./directory.ts";
import type { Scope } from "./settings.ts";

/** A venue that is open in this process. */
export interface Lodger {
  entry: Entry;
  venue: Venue;
  usedAtMs: number;
  /** When it was last sent anything but a question. */
  changedAtMs: number;
  /** That are being answered. */
  requests: number;
}

export interface Lodging extends Scope {
  commons: Commons;
  machine: Machine;
}

export const folderOf = ({ dir }: Pick<Scope, "dir">, venueId: string): string => join(dir, venueId);

/** Its fence must stand first. */
export async function openLodger(lodging: Lodging, entry: Entry, backups: BackupOptions): Promise<Lodger> {
  const { commons, machine, release, workerFile, self, urls, keyring } = lodging;
  const { venueId, name, hostName, fence } = entry;
  const dataDir = folderOf(lodging, venueId);
  const venue = await createVenue({
    ...{ dataDir, machine, release, workerFile, commons, backups },
    hosted: {
      name,
      url: hostedUrl(self.pattern, hostName),
      core: { url: urls.link, authority: keyring.authority.cert, venueId },
      limits: HOSTED_LIMITS,
      requireOwner: () => requireFence(dataDir, fence),
    },
  });
  return { entry, venue, usedAtMs: performance.now(), changedAtMs: performance.now(), requests: 0 };
}

/** Puts a backup in place of a closed venue's data. With a fault, the data is as it was. */
export async function restore(
  lodging: Lodging,
  { venueId, fence }: Entry,
  { id, author, ...staged }: Confirmed,
): Promise<BackupOptions["lastRestore"]> {
  const dataDir = folderOf(lodging, venueId);
  const swap = { staged, author, dataDir, fence, version: lodging.release.version };
  try {
    await runJob(lodging.commons.threads, "swapBackup", swap, new AbortController().signal, () => undefined);
    return { id, fault: null };
  } catch (error) {
    if (error instanceof PlainError) return { id, fault: withoutPaths(error.message, dataDir) };
    lodging.onError(error);
    return { id, fault: "Something went wrong inside Felt." };
  }
}
