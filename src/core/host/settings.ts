import type { Release } from "#leaf/features/system/index.ts";
import type { TrustsProxy } from "#leaf/platform/http/site.ts";
import type { Platform } from "../platform/index.ts";

export interface HostSettings {
  /** Holds a folder for each venue. Hosts that share it share the venues, and must be on one machine. */
  dir: string;
  release: Release;
  workerFile: URL;
  publicDir?: string | undefined;
  trustsProxy?: TrustsProxy | undefined;
  /** A host that is silent for this long loses its venues. */
  leaseMs: number;
  /** A venue that nobody uses is closed after this long. */
  idleMs: number;
}

/** Who this process is. Its addresses are known once it listens. */
export interface Self {
  id: string;
  store: string;
  name: string;
  url: string;
  pattern: string;
}

/** What the host's parts share. */
export interface Scope extends HostSettings, Platform {
  self: Self;
}
