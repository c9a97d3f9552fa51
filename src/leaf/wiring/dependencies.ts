import type { BackupOptions } from "../features/backups/index.ts";
import type { NetworkSettings } from "../features/network/index.ts";
import type { Release } from "../features/system/index.ts";
import type { Commons } from "../platform/commons.ts";
import type { Hosted } from "../platform/hosted.ts";
import type { ServerOptions } from "../platform/http/server.ts";
import type { Tunnel } from "../platform/lan.ts";
import type { Machine } from "../platform/machine.ts";
import type { IsInside } from "../platform/outside.ts";

export interface VenueDependencies extends ServerOptions {
  dataDir: string;
  machine: Machine;
  release: Release;
  /** The built entry of worker threads. */
  workerFile: URL;
  backups?: BackupOptions;
  /** Room to set aside on the disk, for the night that it fills up. */
  spareBytes?: number;
  network?: NetworkSettings;
  /** In place of looking at this computer's interfaces for the mesh. */
  findTunnel?: () => Tunnel | null;
  /** The addresses from which a PIN is enough, where Felt is not to guess them. */
  isInside?: IsInside | undefined;
  /** It joins no Core, and calls none that it has keys to. */
  isCutOffFromCore?: boolean;
  hosted?: Hosted;
  /** Without it, the venue has a server and threads of its own. */
  commons?: Commons;
}
