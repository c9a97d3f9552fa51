import { and, eq } from "drizzle-orm";
import type { Platform } from "#leaf/platform/index.ts";
import { seasonNightMarks, type Mark } from "./tables.ts";

/** What a season must remember of a night that it does not follow. */
export interface Marks {
  /** The ids of the nights. */
  in: (seasonId: string, mark: Mark) => string[];
  set: (seasonId: string, tournamentId: string, mark: Mark | null) => void;
}

export function createMarks({ db }: Platform): Marks {
  const isOf = (seasonId: string): ReturnType<typeof eq> => eq(seasonNightMarks.seasonId, seasonId);
  return {
    in: (seasonId, mark) =>
      db
        .select()
        .from(seasonNightMarks)
        .where(and(isOf(seasonId), eq(seasonNightMarks.mark, mark)))
        .all()
        .map(({ tournamentId }) => tournamentId),
    set(seasonId, tournamentId, mark) {
      db.delete(seasonNightMarks)
        .where(and(isOf(seasonId), eq(seasonNightMarks.tournamentId, tournamentId)))
        .run();
      if (mark) db.insert(seasonNightMarks).values({ seasonId, tournamentId, mark }).run();
    },
  };
}
