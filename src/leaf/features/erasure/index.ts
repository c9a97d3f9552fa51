import { eq } from "drizzle-orm";
import type { ErasuresView, PlayerExport } from "#contract/erasure.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { ERASED_NAME } from "../players/index.ts";
import type { Dependencies } from "./dependencies.ts";
import { exporting, type Parts } from "./export/index.ts";
import { hardObstacleTo, moneyObstacle, openMoneyOf } from "./preview.ts";
import { createRequests } from "./requests.ts";
import { addPhoneRoutes, addStaffRoutes } from "./routes.ts";
import { scrub } from "./scrub/index.ts";
import { createSweeper } from "./sweeper.ts";
import { erasures } from "./tables.ts";

export { eventsAmong } from "./export/events.ts";
export { withoutOthers } from "./export/others.ts";
export { eraseIn, holdsErased, tombstonesIn, type Tombstones } from "./tombstones.ts";

export interface Erasure {
  /** What must be done first, as a sentence for staff that holds no player's name. Null if nothing. */
  obstacleTo: (playerId: string) => string | null;
  /** With all their merged records. It does not look for obstacles, and a repeat does nothing. */
  erase: (change: Change, playerId: string) => void;
  isErased: (playerId: string) => boolean;
  /** All that the venue holds about them, as JSON. */
  exportOf: (playerId: string) => PlayerExport;
  /**
   * For a feature with rows of its own. It runs in the erasure's transaction, and again after a restore. It does not
   * run on backups, so a table that can hold a name needs its lines in `scrub/` as well.
   */
  onErase: (forget: (change: Change, playerIds: string[]) => void) => void;
  /** Adds a part to every export. The player's own id comes first. */
  onExport: (name: string, part: (playerIds: string[]) => unknown) => void;
  /** Takes up what a restore or a stop left undone. Call it once every feature has joined, and before serving. */
  start: () => void;
  isSweeping: () => boolean;
  addRoutes: (router: Router) => void;
  pulse: () => void;
}

export function createErasure(dependencies: Dependencies): Erasure {
  const { db, changes, journal, topics, players, lobby, screens, caches } = dependencies;
  const forgetters: Parameters<Erasure["onErase"]>[0][] = [];
  const parts: Parts = new Map();
  const requests = createRequests(dependencies);
  const sweeper = createSweeper(dependencies);
  const view = (): ErasuresView => ({ requests: requests.all(), ...sweeper.status() });
  topics.define("erasures", view);

  function carryOut(change: Change, anyId: string): void {
    const [id, ids] = [players.keptIdOf(anyId), players.idsOf(anyId)];
    lobby.release(change, id);
    for (const forget of forgetters) forget(change, ids);
    const { areIn } = scrub(db.$client, ids);
    for (const playerId of ids)
      db.insert(erasures)
        .values({ playerId, atMs: change.atMs, stage: "erased" })
        .onConflictDoUpdate({ target: erasures.playerId, set: { stage: "erased" } })
        .run();
    const stream = `player:${id}`;
    if (journal.search({ stream, types: ["erased"] }, 1).length === 0)
      change.append({ stream, type: "erased", payload: { name: ERASED_NAME, playerIds: ids } });
    players.announce(change, ...ids);
    change.afterCommit(() => {
      screens.withdraw(areIn);
      for (const drop of caches) drop();
      topics.changed("*");
    });
    change.afterCommit(sweeper.begin);
  }

  const erase: Erasure["erase"] = (change, id) => {
    if (!players.isErased(id)) carryOut(change, id);
  };

  return {
    erase,
    isErased: (id) => db.select().from(erasures).where(eq(erasures.playerId, id)).get() !== undefined,
    obstacleTo: (id) =>
      players.isErased(id)
        ? null
        : (hardObstacleTo(dependencies, id) ?? moneyObstacle(openMoneyOf(dependencies, id))),
    exportOf(id) {
      const work = exporting(dependencies, parts, id);
      for (;;) {
        const { done, value } = work.next();
        if (done) return value;
      }
    },
    onErase: (forget) => forgetters.push(forget),
    onExport: (name, part) => parts.set(name, part),
    start() {
      const isCarried = eq(erasures.stage, "carried");
      const carried = db.select().from(erasures).where(isCarried).all();
      if (carried.length > 0)
        changes.transact(null, (change) => {
          for (const { playerId } of carried) if (players.has(playerId)) carryOut(change, playerId);
          db.update(erasures).set({ stage: "swept" }).where(isCarried).run();
        });
      sweeper.begin();
    },
    isSweeping: () => sweeper.status().sweep !== "done" && sweeper.status().fault === null,
    addRoutes(router) {
      for (const add of [addStaffRoutes, addPhoneRoutes])
        add(router, { ...dependencies, parts, requests, view, erase });
    },
    pulse: sweeper.pulse,
  };
}
