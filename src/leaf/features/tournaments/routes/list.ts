import { and, desc, sql } from "drizzle-orm";
import type { TournamentSummary } from "#contract/tournaments.ts";
import { IMPORTED_PHASES, statusOf } from "#domain/tournament/lifecycle/phase.ts";
import { fold } from "#domain/words.ts";
import { cursorOf, pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import { tournaments } from "../tables.ts";
import type { Scope } from "./scope.ts";

export function addListRoutes(router: Router, { db, time, engine }: Scope): void {
  db.$client.function("folded", { deterministic: true }, (text) => fold(String(text)));

  function summary(row: typeof tournaments.$inferSelect): TournamentSummary {
    const { id, name, stage, currency, entries, prizePool, startedAtMs, finishedAtMs } = row;
    const resting = stage === "imported" ? IMPORTED_PHASES[row.importedState ?? "finished"] : stage;
    return {
      ...{ id, name, stage, currency, entries, prizePool },
      phase: resting === "playing" ? statusOf(engine.get(id), time.nowMs()).phase : resting,
      createdAt: instant(row.createdAtMs),
      startedAt: startedAtMs === null ? null : instant(startedAtMs),
      finishedAt: finishedAtMs === null ? null : instant(finishedAtMs),
    };
  }

  // By date and not by position, or years of imported history would come before last night.
  router.answer("GET /tournaments", ({ query }) => {
    const { createdAtMs, createdPosition, name } = tournaments;
    const after = cursorOf(query);
    const rows = db
      .select()
      .from(tournaments)
      .where(
        and(
          query.q ? sql`instr(folded(${name}), ${fold(query.q)})` : undefined,
          after === undefined
            ? undefined
            : sql`(${createdAtMs}, ${createdPosition}) <
                (SELECT created_at_ms, created_position FROM tournaments WHERE created_position = ${after})`,
        ),
      )
      .orderBy(desc(createdAtMs), desc(createdPosition))
      .limit(query.limit + 1)
      .all();
    return pageOfRows(rows, query.limit, (last) => last.createdPosition, summary);
  });
}
