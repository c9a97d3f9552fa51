import { inArray } from "drizzle-orm";
import type { ErasuresView } from "#contract/erasure.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Dependencies } from "./dependencies.ts";
import { requests } from "./tables.ts";

/** A PIN is printed on a receipt, so a phone can only ask. Asking twice is asking once, and so is taking it back. */
export interface Requests {
  all: () => ErasuresView["requests"];
  timeOf: (playerId: string) => string | null;
  add: (change: Change, playerId: string) => void;
  drop: (change: Change, playerId: string, type: "erasureRequestWithdrawn" | "erasureDeclined") => void;
}

export function recordAbout({ players }: Dependencies, change: Change, anyId: string, type: string): void {
  const { id, name } = players.get(anyId);
  change.append({
    stream: `player:${id}`,
    type,
    payload: {},
    personal: { subjectId: id, details: { name } },
  });
}

export function createRequests(dependencies: Dependencies): Requests {
  const { db, players, topics } = dependencies;
  const announce = (): void => topics.changed("erasures");
  players.onChanged(announce);

  function all(): ErasuresView["requests"] {
    const newestFirst = db.select().from(requests).orderBy(requests.atMs).all().reverse();
    // Of a merged pair's, the earlier stands.
    const times = new Map(newestFirst.map(({ playerId, atMs }) => [players.keptIdOf(playerId), atMs]));
    return [...times]
      .sort(([, one], [, other]) => one - other)
      .map(([playerId, atMs]) => ({ playerId, name: players.nameOf(playerId), at: instant(atMs) }));
  }

  const timeOf: Requests["timeOf"] = (id) =>
    all().find(({ playerId }) => playerId === players.keptIdOf(id))?.at ?? null;

  return {
    all,
    timeOf,
    add(change, playerId) {
      if (timeOf(playerId) !== null) return;
      db.insert(requests).values({ playerId, atMs: change.atMs }).run();
      recordAbout(dependencies, change, playerId, "erasureRequested");
      change.afterCommit(announce);
    },
    drop(change, playerId, type) {
      const isTheirs = inArray(requests.playerId, players.idsOf(playerId));
      if (db.delete(requests).where(isTheirs).run().changes === 0) return;
      recordAbout(dependencies, change, playerId, type);
      change.afterCommit(announce);
    },
  };
}
