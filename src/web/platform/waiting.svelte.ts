import type { Client } from "#client/http.ts";
import type { RouteKey } from "#contract/index.ts";

/** Work that can be long, and whose screen cannot tell how far it has come. */
const LONG_WORK: Partial<Record<RouteKey, string>> = {
  "GET /archive": "Making the export",
  "GET /seasons/{id}/export": "Making the export",
  "GET /tournaments/{id}/export": "Making the export",
  "GET /venue/export": "Making the export",
  "GET /players/{id}/export": "Making the export",
  "GET /health/support-bundle": "Making the support bundle",
  "POST /seasons/{id}/rules/preview": "Trying the rules on every night",
  "PUT /seasons/{id}/rules": "Scoring the season",
  "POST /tools/icm": "Working out the ICM",
  "POST /tournaments/{id}/deal/quote": "Working out the deal",
  "POST /history-drafts/{id}/preview": "Reading the files",
  "POST /players/{id}/erasure": "Erasing the player, from backups too",
  "POST /history-imports/{id}/undo": "Undoing the import",
  "POST /player-imports": "Reading the file",
  "POST /player-imports/{id}/preview": "Reading the file",
  "POST /media": "Sending the picture",
};

export interface Wait {
  label: string;
  sinceMs: number;
}

let waits = $state.raw<Wait[]>([]);

/** The write or long read that has been on its way the longest. */
export const longestWait = (): Wait | undefined => waits[0];

function watch<Reply>(key: RouteKey, call: Promise<Reply>): Promise<Reply> {
  const label = LONG_WORK[key] ?? (key.startsWith("GET ") ? undefined : "Waiting for Felt");
  if (label === undefined) return call;
  const wait = { label, sinceMs: performance.now() };
  // Nearly every answer comes sooner, and then nothing is drawn.
  const timer = setTimeout(() => (waits = [...waits, wait]), 2000);
  return call.finally(() => {
    clearTimeout(timer);
    if (waits.includes(wait)) waits = waits.filter((each) => each !== wait);
  });
}

/** A client whose slow calls show on the screen. */
export function watched(client: Client): Client {
  return {
    ...client,
    call: (key, ...args) => watch(key, client.call(key, ...args)),
    download: (key, ...args) => watch(key, client.download(key, ...args)),
  };
}
