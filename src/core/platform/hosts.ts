import type { Secrets } from "./secrets.ts";

// How workers and hosts call a host.

export const PEER_HEADER = "felt-peer";

/** Where a worker asks a venue's owner for a new PIN. */
export const PIN_PATH = "/felt-host/pin";

/** It takes Core's keys to make, and opens that one process alone. */
export const peerToken = (secrets: Secrets, hostId: string): string => secrets.blind(`host ${hostId}`);

/** A venue's address: its own name, with the scheme and port of a pattern such as `https://*.example.com`. */
export const hostedUrl = (pattern: string, hostName: string): string =>
  pattern.replace(/\/\/[^:]+/, `//${hostName}`);
