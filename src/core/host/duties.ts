import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { raiseFence, readFence } from "#leaf/platform/storage/fence.ts";
import { lockVenue, makeCode } from "../features/venues/index.ts";
import type { Directory, Entry } from "./directory.ts";
import type { News } from "./heartbeat.ts";
import { folderOf, type Lodger } from "./lodger.ts";
import { MAX_OPEN, type Lodgers } from "./lodgers.ts";
import type { Scope } from "./settings.ts";

const RETRY_JOINING_MS = 5000;
/** A backup that is merely tried out on a laptop must not end a game. */
const PLAY_GOES_ON_MS = 30 * 60_000;

/** What a host does for its venues unasked. */
export interface Duties {
  hear: (news: News) => void;
  stop: () => Promise<void>;
}

export function createDuties(scope: Scope, directory: Directory, lodgers: Lodgers): Duties {
  const { db, self, idleMs, onError } = scope;
  const busy = new Map<string, Promise<unknown>>();
  const joinAtMs = new WeakMap<Lodger, number>();
  const unfenced = new Set<string>();
  let isStopped = false;

  /** In the background, unless the last of that name is still under way. */
  function begin(name: string, work: () => Promise<unknown>): void {
    if (isStopped || busy.has(name)) return;
    busy.set(
      name,
      work()
        .catch(onError)
        .finally(() => busy.delete(name)),
    );
  }

  function own(venueId: string): Entry | undefined {
    const entry = directory.byId(venueId);
    return !isStopped && entry?.owner === self.id ? entry : undefined;
  }

  /** A former owner may be only frozen, so each fence is raised before it can thaw. */
  async function raiseFences(): Promise<void> {
    for (const venueId of unfenced) {
      unfenced.delete(venueId);
      const [entry, folder] = [own(venueId), folderOf(scope, venueId)];
      if (entry && !lodgers.get(venueId) && existsSync(folder)) raiseFence(folder, entry.fence);
      await nextTurn();
    }
  }

  async function wake(due: News["due"]): Promise<void> {
    for (const { venueId } of due) {
      const entry = own(venueId);
      if (!entry || entry.ending || lodgers.get(venueId) || lodgers.all().length >= MAX_OPEN) continue;
      // Its fault has been logged, and is shown to Core's admin.
      await lodgers.open(entry).catch(() => null);
      await nextTurn();
    }
  }

  /** Its number is behind the folder's only if PostgreSQL has been restored from a backup. */
  async function outbid(): Promise<void> {
    for (const { venueId, fence } of lodgers.refused()) {
      const sql =
        "UPDATE hosted_venues SET fence = $3::bigint + 1 WHERE venue_id = $1 AND owner = $2 AND fence < $3";
      const standing = readFence(folderOf(scope, venueId));
      if (standing > fence) await db.asPlatform((tx) => tx.run(sql, [venueId, self.id, standing]));
    }
  }

  /** By the same code, calls and keys as a box. */
  async function join(lodger: Lodger): Promise<void> {
    const { entry, venue } = lodger;
    joinAtMs.set(lodger, performance.now() + RETRY_JOINING_MS);
    const made = await db.asVenue(entry.venueId, async (tx) => {
      await lockVenue(tx, entry.venueId);
      // The directory may be behind.
      if (venue.link.isJoined() && !(await tx.row("SELECT FROM hosted_venues WHERE must_join"))) return null;
      // Its admin may have restored a box's backup, to move in.
      await tx.run("UPDATE venues SET leaf_id = NULL");
      return makeCode(scope, tx, entry.venueId);
    });
    if (!made) return;
    await venue.link.enrol(made.code);
    await venue.link.takeOver();
    await db.asVenue(entry.venueId, (tx) => tx.run("UPDATE hosted_venues SET must_join = false"));
  }

  async function retire({ entry: { venueId }, venue }: Lodger): Promise<void> {
    await db.asVenue(venueId, async (tx) => {
      await lockVenue(tx, venueId);
      const hasMoved = await tx.run(
        `UPDATE hosted_venues SET ending = 'moved', ended_at = now()
         WHERE ending IS NULL AND NOT must_join AND (SELECT epoch FROM venues) <> $1`,
        [venue.epoch()],
      );
      // The box has the same keys as this copy, which came in the backup.
      if (hasMoved) await tx.run("UPDATE venue_keys SET rotate_at = now() WHERE revoked_at IS NULL");
    });
  }

  async function remove({ venueId }: Entry): Promise<void> {
    await lodgers.close(venueId);
    await rm(folderOf(scope, venueId), { recursive: true, force: true });
    await db.asVenue(venueId, (tx) => tx.run("DELETE FROM hosted_venues WHERE ending = 'deleted'"));
  }

  function tend(lodger: Lodger, fencedEpoch: string | null | undefined): void {
    const {
      entry: { venueId, fence },
      venue,
    } = lodger;
    const [entry, nowMs] = [own(venueId), performance.now()];
    const isIdle = (): boolean => performance.now() - lodger.usedAtMs >= idleMs && !lodgers.isNeeded(lodger);
    if (entry?.fence !== fence || entry.ending)
      begin(venueId, () => lodgers.close(venueId, (open) => open === lodger));
    else if (entry.mustJoin || !venue.link.isJoined()) {
      if (nowMs >= (joinAtMs.get(lodger) ?? 0)) begin(`join ${venueId}`, () => join(lodger));
    } else if (fencedEpoch === venue.epoch()) {
      if (!venue.activity.hasRunningClock() || nowMs - lodger.changedAtMs >= PLAY_GOES_ON_MS)
        begin(venueId, () => retire(lodger));
    } else if (isIdle()) begin(venueId, () => lodgers.close(venueId, isIdle));
  }

  return {
    hear({ claimed, due }) {
      for (const venueId of claimed) unfenced.add(venueId);
      begin("fences", raiseFences);
      begin("waking", () => wake(due));
      begin("outbidding", outbid);
      const fenced = new Map(due.map(({ venueId, fencedEpoch }) => [venueId, fencedEpoch]));
      for (const lodger of lodgers.all()) {
        try {
          tend(lodger, fenced.get(lodger.entry.venueId));
        } catch (error) {
          onError(error);
        }
      }
      for (const entry of directory.all())
        if (entry.ending === "deleted" && own(entry.venueId)) begin(entry.venueId, () => remove(entry));
    },
    async stop() {
      isStopped = true;
      await Promise.all(busy.values());
    },
  };
}
