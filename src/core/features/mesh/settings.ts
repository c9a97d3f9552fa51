import type { Platform } from "../../platform/index.ts";
import type { Deliveries } from "../deliveries/index.ts";
import type { Netbird } from "./netbird/client.ts";

export interface MeshSettings {
  url: string;
  token: string;
  /** That of Netbird's proxy cluster. Each venue gets a name under it. */
  publicDomain: string | null;
  adminGroup: string;
  /** Empty for any. */
  sshUsers: string[];
  /** Empty for the system's. */
  dnsServers: string[];
}

export interface Scope extends Pick<Platform, "db" | "urls" | "onError"> {
  deliveries: Deliveries;
  settings: MeshSettings;
  netbird: Netbird;
  /** Begins each name in Netbird. It comes from Core's keys, so no other Core has it and a restore keeps it. */
  mark: string;
}
