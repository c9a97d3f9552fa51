import type { BackupOptions, Confirmed } from "#leaf/features/backups/index.ts";
import { instant } from "#leaf/platform/index.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { raiseFence } from "#leaf/platform/storage/fence.ts";
import type { Entry } from "./directory.ts";
import type { Standing } from "./leases.ts";
import { folderOf, openLodger, restore, type Lodger, type Lodging } from "./lodger.ts";
import { cannotOpen, hostIsFull } from "./problems.ts";

export const MAX_OPEN = 1000;
const RETRY_AFTER_FAULT_MS = 30_000;

/** The venues that this process has open. Each is opened, closed or restored by one thing at a time. */
export interface Lodgers {
  get: (venueId: string) => Lodger | undefined;
  all: () => Lodger[];
  /** Those that are open, or on their way in or out. */
  ids: () => string[];
  /** Null while the venue's fence is not this entry's. */
  open: (entry: Entry) => Promise<Lodger | null>;
  close: (venueId: string, onlyIf?: (lodger: Lodger) => boolean) => Promise<void>;
  isNeeded: (lodger: Lodger) => boolean;
  /** The entries that have met another's fence since this was last asked. */
  refused: () => Entry[];
  /** Closes them all, and opens no more. */
  stop: () => Promise<void>;
}

/** `onStanding` hears of each opening, closing and failure. */
export function createLodgers(
  lodging: Lodging,
  onStanding: (venueId: string, standing: Standing) => void,
): Lodgers {
  const lodgers = new Map<string, Lodger>();
  const turns = new Map<string, Promise<unknown>>();
  const retryAtMs = new Map<string, number>();
  const refused = new Map<string, Entry>();
  let isStopped = false;

  function inTurn<Result>(venueId: string, work: () => Promise<Result>): Promise<Result> {
    const result = (turns.get(venueId) ?? Promise.resolve()).then(work);
    const turn: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => turns.get(venueId) === turn && turns.delete(venueId));
    turns.set(venueId, turn);
    return result;
  }

  function isNeeded({ venue: { activity }, requests }: Lodger): boolean {
    if (requests > 0 || activity.sockets() > 0 || activity.hasRunningClock() || activity.hasBacklog())
      return true;
    return (activity.wakeAtMs() ?? Infinity) <= Date.now();
  }

  async function shut(lodger: Lodger): Promise<void> {
    const { entry, venue } = lodger;
    lodgers.delete(entry.venueId);
    try {
      const wakeAtMs = venue.activity.wakeAtMs();
      const state = venue.activity.hasRunningClock() ? "playing" : isNeeded(lodger) ? "open" : "resting";
      const wakeAt = wakeAtMs === null ? null : instant(wakeAtMs);
      onStanding(entry.venueId, {
        state,
        fault: null,
        epoch: venue.epoch(),
        fetched: venue.link.fetched(),
        wakeAt,
      });
    } finally {
      await venue.close().catch(lodging.onError);
    }
  }

  async function admit(
    entry: Entry,
    lastRestore: BackupOptions["lastRestore"] = null,
  ): Promise<Lodger | null> {
    const { venueId } = entry;
    if (performance.now() < (retryAtMs.get(venueId) ?? 0)) throw cannotOpen();
    const said = { fault: null, epoch: null, fetched: null, wakeAt: null };
    try {
      if (isStopped || !raiseFence(folderOf(lodging, venueId), entry.fence)) {
        refused.set(venueId, entry);
        return null;
      }
      const reopen = (confirmed: Confirmed): void =>
        void restoreInto(lodger, confirmed).catch(lodging.onError);
      const lodger = await openLodger(lodging, entry, { reopen, lastRestore });
      lodgers.set(venueId, lodger);
      retryAtMs.delete(venueId);
      onStanding(venueId, { ...said, state: "open", epoch: lodger.venue.epoch() });
      return lodger;
    } catch (error) {
      lodging.onError(error);
      retryAtMs.set(venueId, performance.now() + RETRY_AFTER_FAULT_MS);
      const fault = error instanceof PlainError ? error.message : "Its host's log says why.";
      onStanding(venueId, { ...said, state: "failed", fault });
      throw cannotOpen();
    }
  }

  const restoreInto = (lodger: Lodger, confirmed: Confirmed): Promise<void> =>
    inTurn(lodger.entry.venueId, async () => {
      if (lodgers.get(lodger.entry.venueId) !== lodger) return;
      await shut(lodger);
      await admit(lodger.entry, await restore(lodging, lodger.entry, confirmed));
    });

  const close: Lodgers["close"] = (venueId, onlyIf = () => true) =>
    inTurn(venueId, async () => {
      const lodger = lodgers.get(venueId);
      if (lodger && onlyIf(lodger)) await shut(lodger);
    });

  function makeRoom(): void {
    const idlest = [...lodgers.values()]
      .sort((one, other) => one.usedAtMs - other.usedAtMs)
      .find((lodger) => !turns.has(lodger.entry.venueId) && !isNeeded(lodger));
    if (!idlest) throw hostIsFull();
    close(idlest.entry.venueId, (lodger) => !isNeeded(lodger)).catch(lodging.onError);
  }

  const ids = (): string[] => [...new Set([...lodgers.keys(), ...turns.keys()])];

  return {
    ...{ ids, close, isNeeded },
    refused() {
      const entries = [...refused.values()];
      refused.clear();
      return entries;
    },
    get: (venueId) => lodgers.get(venueId),
    all: () => [...lodgers.values()],
    open: (entry) =>
      inTurn(entry.venueId, async () => {
        const lodger = lodgers.get(entry.venueId);
        if (lodger?.entry.fence === entry.fence) return lodger;
        if (lodger) await shut(lodger);
        if (lodgers.size >= MAX_OPEN) makeRoom();
        return admit(entry);
      }),
    async stop() {
      isStopped = true;
      await Promise.all(ids().map((venueId) => close(venueId).catch(lodging.onError)));
    },
  };
}
