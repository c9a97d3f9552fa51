import { desc, eq } from "drizzle-orm";
import { learnFrom, type Learning } from "#domain/structures/forecast/ending.ts";
import { finishOf } from "#domain/structures/forecast/forecast.ts";
import { rulesOf } from "#domain/tournament/formats/rules.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import { finishes } from "./tables.ts";

const MOST_READ = 200;

/** Records how each tournament ends. Returns the way to ask what they teach. */
export function recordFinishes({ db }: Platform, tournaments: Tournaments): () => Learning {
  tournaments.project((tournament, event, { atMs }) => {
    if (event.type === "completed" && rulesOf(tournament).isOneSitting) {
      db.insert(finishes)
        .values({ tournamentId: tournament.id, atMs, ...finishOf(tournament) })
        .run();
    } else if (event.type === "reopened") {
      db.delete(finishes).where(eq(finishes.tournamentId, tournament.id)).run();
    }
  });
  return () => learnFrom(db.select().from(finishes).orderBy(desc(finishes.atMs)).limit(MOST_READ).all());
}
