import { eq } from "drizzle-orm";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Players } from "../players/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import { erasures } from "./tables.ts";

export interface Dependencies extends Platform {
  players: Players;
  tournaments: Tournaments;
}

export interface Erasure {
  /** What must be done first, as a sentence for staff that holds no player's name. Null if nothing. */
  obstacleTo: (playerId: string) => string | null;
  /** With all their merged records. It does not look for obstacles, and a repeat does nothing. */
  erase: (change: Change, playerId: string) => void;
  isErased: (playerId: string) => boolean;
  /** All that the venue holds about them, as JSON. */
  exportOf: (playerId: string) => Record<string, unknown>;
  /** For a feature with rows of its own. It runs in the erasure's transaction, and again after a restore. */
  onErase: (forget: (change: Change, playerIds: string[]) => void) => void;
  /** Adds a part to every export. The player's own id comes first. */
  onExport: (name: string, part: (playerIds: string[]) => unknown) => void;
  addRoutes: (router: Router) => void;
  pulse: () => void;
}

export function createErasure({ db, players, tournaments }: Dependencies): Erasure {
  const forgetters: Parameters<Erasure["onErase"]>[0][] = [];
  const parts = new Map<string, (playerIds: string[]) => unknown>();
  const isErased = (id: string): boolean =>
    db.select().from(erasures).where(eq(erasures.playerId, id)).get() !== undefined;

  return {
    isErased,
    obstacleTo(playerId) {
      const played = tournaments.playedBy(players.idsOf(playerId));
      const running = tournaments.unfinished().find(({ id }) => played.has(id));
      return running ? `They have a part in ${running.name}. Finish it first.` : null;
    },
    erase(change, playerId) {
      if (isErased(playerId)) return;
      const ids = players.idsOf(playerId);
      for (const forget of forgetters) forget(change, ids);
      const blank = { nickname: null, email: null, phone: null, notes: null, customFields: [] };
      players.edit(change, playerId, { ...blank, name: "Erased player", nameChoice: "hidden" });
      for (const id of ids) {
        players.unlist(change, id);
        db.insert(erasures).values({ playerId: id, atMs: change.atMs }).run();
      }
    },
    exportOf: (playerId) => ({
      player: players.get(playerId),
      ...Object.fromEntries([...parts].map(([name, part]) => [name, part(players.idsOf(playerId))])),
    }),
    onErase: (forget) => forgetters.push(forget),
    onExport: (name, part) => parts.set(name, part),
    addRoutes: () => undefined,
    pulse: () => undefined,
  };
}
