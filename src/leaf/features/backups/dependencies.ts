import type { BackupStatus } from "#contract/backups.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Author } from "#leaf/platform/journal/change.ts";
import type { Outbound } from "#leaf/platform/outbound/index.ts";
import type { Threads } from "#leaf/platform/workers.ts";
import type { Tournaments } from "../tournaments/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import type { Staged } from "./files/swap.ts";

/** A restore that an admin has confirmed. */
export interface Confirmed extends Staged {
  id: string;
  author: Author | null;
}

export interface BackupOptions {
  /** Closes the venue, calls `swapIn` and opens it again. Without it, the console cannot restore. */
  reopen?: (confirmed: Confirmed) => void;
  lastRestore?: BackupStatus["lastRestore"];
  outbound?: Outbound;
  /** Where disks are mounted. Null where the venue has no machine of its own, and no place may be a folder. */
  driveRoots?: string[] | null;
  /** Real time before an automatic backup, in which prizes are announced and other tables finish. */
  waitMs?: number;
}

export interface Dependencies extends Platform, Omit<BackupOptions, "outbound"> {
  dataDir: string;
  version: string;
  threads: Threads;
  venue: VenueProfile;
  tournaments: Tournaments;
}

/** What the feature's parts share. */
export interface Scope extends Required<Omit<Dependencies, "reopen">>, Pick<Dependencies, "reopen"> {
  /** Aborted when the venue closes. */
  closing: AbortSignal;
  /** Closing waits for what it is given, which must not reject. */
  track: (work: Promise<unknown>) => void;
  /** Tells the console. `isListChanged` makes it list the backups again. */
  announce: (isListChanged?: boolean) => void;
  /** A sentence for the page. What nobody foresaw is logged as well. */
  sentenceFor: (error: unknown) => string;
}
