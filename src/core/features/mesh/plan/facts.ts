import type { Snapshot } from "../netbird/snapshot.ts";
import type { MeshSettings } from "../settings.ts";
import type { Made } from "./things.ts";

/** An enrolled venue with a box of its own. */
export interface Member {
  venueId: string;
  name: string;
  slug: string;
  tag: string;
  port: number;
  domain: string | null;
  isVerified: boolean;
  dismissed: string[];
}

/** All that a plan is made from. */
export interface Facts {
  mark: string;
  settings: Pick<MeshSettings, "publicDomain" | "adminGroup" | "sshUsers">;
  /** Of the link and of NATS. */
  corePorts: number[];
  members: Member[];
  made: Made[];
  /** The names of the setup keys whose codes are still good. */
  openKeys: string[];
  snapshot: Snapshot;
}
