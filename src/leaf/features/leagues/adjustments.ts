import { desc, eq, sql } from "drizzle-orm";
import { MAX_ADJUSTMENTS } from "#domain/leagues/rules.ts";
import { refuse } from "#domain/refusal.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Store } from "./store.ts";
import { seasonAdjustments, type AdjustmentRow } from "./tables.ts";

/** Points given or taken by hand. */
export interface Adjustments {
  /** Newest first. */
  of: (seasonId: string) => AdjustmentRow[];
  find: (id: string) => AdjustmentRow | undefined;
  hasAnyFor: (playerId: string) => boolean;
  add: (change: Change, adjustment: AdjustmentRow) => void;
  remove: (change: Change, adjustment: AdjustmentRow) => void;
}

export function createAdjustments({ db }: Platform, store: Store): Adjustments {
  const of: Adjustments["of"] = (seasonId) =>
    db
      .select()
      .from(seasonAdjustments)
      .where(eq(seasonAdjustments.seasonId, seasonId))
      .orderBy(desc(seasonAdjustments.atMs), desc(sql`rowid`))
      .all();

  function record(change: Change, type: string, adjustment: AdjustmentRow): void {
    const { id, seasonId, playerId, tournamentId, points, reason } = adjustment;
    change.append({
      stream: `season:${seasonId}`,
      type,
      payload: { name: store.season(seasonId).name, adjustmentId: id, playerId, tournamentId, points },
      personal: { subjectId: playerId, details: { reason } },
    });
    store.touch(change);
  }

  return {
    of,
    find: (id) => db.select().from(seasonAdjustments).where(eq(seasonAdjustments.id, id)).get(),
    hasAnyFor: (playerId) =>
      db.select().from(seasonAdjustments).where(eq(seasonAdjustments.playerId, playerId)).get() !== undefined,
    add(change, adjustment) {
      if (of(adjustment.seasonId).length >= MAX_ADJUSTMENTS)
        refuse(
          "too_many_adjustments",
          `A season holds at most ${MAX_ADJUSTMENTS.toLocaleString("en")} adjustments.`,
        );
      db.insert(seasonAdjustments).values(adjustment).run();
      record(change, "pointsAdjusted", adjustment);
    },
    remove(change, adjustment) {
      db.delete(seasonAdjustments).where(eq(seasonAdjustments.id, adjustment.id)).run();
      record(change, "adjustmentRemoved", adjustment);
    },
  };
}
