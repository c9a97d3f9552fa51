import type { LinkView } from "#contract/link.ts";
import type { Backups } from "./features/backups/index.ts";
import type { Erasure } from "./features/erasure/index.ts";
import type { Link } from "./features/link/index.ts";
import type { Tournaments } from "./features/tournaments/index.ts";
import type { Webhooks } from "./features/webhooks/index.ts";
import type { Sockets } from "./platform/live/sockets.ts";
import type { Machine } from "./platform/machine.ts";

/** A tournament starts by itself only if Felt sees its time go by. */
const AWAKE_BEFORE_START_MS = 5 * 60_000;

/** What a host asks before it closes a venue that nobody is using. */
export interface Activity {
  hasRunningClock: () => boolean;
  sockets: () => number;
  /** Something is still to be sent, copied or wiped. */
  hasBacklog: () => boolean;
  /** The wall time from which it has something to do by itself, if ever. */
  wakeAtMs: () => number | null;
}

interface Dependencies {
  machine: Machine;
  tournaments: Tournaments;
  backups: Backups;
  sockets: Sockets;
  link: Link;
  webhooks: Webhooks;
  erasure: Erasure;
}

/** In the other states Core would take nothing, however long it waited. */
function isBehind({ core }: LinkView): boolean {
  if (core?.state === "online") return core.behind.events > 0 || core.hasRecordsToSend;
  return core?.state === "connecting" || core?.state === "offline";
}

export function watchActivity({
  machine,
  tournaments,
  backups,
  sockets,
  link,
  webhooks,
  erasure,
}: Dependencies): Activity {
  return {
    hasRunningClock: () => tournaments.unfinished().some(({ clock }) => clock.state === "running"),
    sockets: sockets.count,
    hasBacklog: () =>
      backups.isBusy() || erasure.isSweeping() || webhooks.hasUnsent() || isBehind(link.status()),
    wakeAtMs() {
      const starts = tournaments
        .unfinished()
        .filter(({ stage, settings }) => stage === "registration" && settings.clock.startsByItself)
        .map(({ settings }) => Date.parse(settings.startsAt ?? ""))
        .filter((startMs) => startMs > machine.wallMs())
        .map((startMs) => startMs - AWAKE_BEFORE_START_MS);
      const atMs = Math.min(backups.nextNeededMs() ?? Infinity, ...starts);
      return atMs === Infinity ? null : atMs;
    },
  };
}
