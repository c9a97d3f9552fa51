import { HOSTED_BACKUPS } from "#contract/backups.ts";
import type { Network } from "./outbound/network.ts";

const MEGABYTE = 2 ** 20;

/** What one hosted venue may take of the machine that it shares. */
export const HOSTED_LIMITS = {
  /** Its database, with its pictures and videos. */
  dataBytes: 512 * MEGABYTE,
  /** Kept in its folder, whatever its settings ask for. */
  backups: HOSTED_BACKUPS,
  /** One file that is read in memory, and all the files of one import. */
  fileBytes: 20 * MEGABYTE,
  uploadsAtOnce: 2,
  sockets: 1000,
  staffRequestsPerSecond: 200,
  /** Counted apart, so that a crowd cannot shut the desk out. */
  otherRequestsPerSecond: 500,
};

export type HostedLimits = typeof HOSTED_LIMITS;

/** A venue that has no machine of its own. It reaches nothing of the host's, and nothing on the host's network. */
export interface Hosted {
  /** Where people reach it. */
  url: string;
  /** Its name until its own admin gives it one. */
  name?: string;
  /** The one Core that it may call, and who it is there, whatever keys a backup brings. */
  core?: { url: string; authority: string; venueId: string };
  limits: HostedLimits;
  /** Throws once another process has taken the venue over. Asked before each commit, under the write lock. */
  requireOwner: () => void;
  network?: Network | undefined;
}
