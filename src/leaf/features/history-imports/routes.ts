import { dirname } from "node:path";
import { promisify } from "node:util";
import { inflateRaw } from "node:zlib";
import { desc, eq, sql } from "drizzle-orm";
import type { HistoryImport } from "#contract/history.ts";
import { describeProblem } from "#domain/formula/fault.ts";
import type { ArchivedNight } from "#domain/history/archive.ts";
import { playerIdsIn } from "#domain/history/rename.ts";
import { scoreNight } from "#domain/points/score.ts";
import { POINT } from "#domain/points/units.ts";
import { Refusal, refuseMissing } from "#domain/refusal.ts";
import { cursorOf, pageOfList, pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import { inTurn, PAUSE_MS } from "../imports/index.ts";
import type { Operators } from "../operators/index.ts";
import { resultTable, type Tournaments } from "../tournaments/index.ts";
import type { House } from "./house.ts";
import { historyFiles, historyImports, importedNights, type ImportedNight } from "./tables.ts";
import { undoImport } from "./undo.ts";

export const sourceOf = ({ db }: House, id: string): ImportedNight | undefined =>
  db.select().from(importedNights).where(eq(importedNights.tournamentId, id)).get();

/** A night in words: the other program's, or else Felt's own. */
export function storyOf(
  house: House,
  tournaments: Tournaments,
  id: string,
): Pick<ArchivedNight, "notes" | "log"> {
  const { notes, log } = sourceOf(house, id) ?? { notes: "", log: tournaments.logOf(id) };
  return { notes, log };
}

export function addHistoryRoutes(
  router: Router,
  house: House,
  tournaments: Tournaments,
  operators: Operators,
): void {
  const { db, nights, players } = house;
  const { id, atMs, operatorId, isUndone, counts } = historyImports;
  const find = (wanted: string): typeof historyImports.$inferSelect =>
    db.select().from(historyImports).where(eq(id, wanted)).get() ?? refuseMissing("import");
  const viewOf = (row: Omit<typeof historyImports.$inferSelect, "items">): HistoryImport => ({
    ...{ id: row.id, isUndone: row.isUndone, counts: row.counts },
    at: instant(row.atMs),
    by: operators.nameOf(row.operatorId),
  });

  router.answer("GET /tournaments/{id}/record", ({ params }) => {
    const [record, source] = [nights.recordOf(params.id), sourceOf(house, params.id)];
    const results = db.select().from(resultTable).where(eq(resultTable.tournamentId, params.id)).all();
    const points = new Map(results.map((result) => [result.playerId, result.points / POINT]));
    const formula = record.state === "finished" ? record.settings.pointsFormula : null;
    const scored =
      house.leagues.scoring.seasonIdsOf(params.id).length === 0
        ? scoreNight(record, { formula })
        : { scores: [] };
    return {
      record,
      players: [...playerIdsIn(record)].map((each) => ({
        ...{ id: each, keptId: players.keptIdOf(each), name: players.nameOf(each) },
        points: points.get(each) ?? 0,
      })),
      problem: "problem" in scored ? describeProblem(formula ?? "", scored.problem) : null,
      source: source
        ? {
            importId: source.importId,
            file: source.file,
            digest: source.fileDigest,
            warnings: source.warnings,
            notes: source.notes,
          }
        : null,
    };
  });
  router.answer("GET /tournaments/{id}/log", ({ params, query }) => {
    const imported = sourceOf(house, params.id);
    if (imported) return pageOfList(imported.log, query, (entry) => entry);
    const [offset, { limit }] = [cursorOf(query) ?? 0, query];
    return pageOfRows(
      tournaments.logOf(params.id, { offset, limit: limit + 1 }),
      limit,
      () => offset + limit,
      (entry) => entry,
    );
  });

  router.answer("GET /history-imports", ({ query }) =>
    pageOfList(
      db
        .select({ id, atMs, operatorId, isUndone, counts })
        .from(historyImports)
        .orderBy(desc(sql`rowid`))
        .all(),
      query,
      viewOf,
    ),
  );
  router.answer("GET /history-imports/{id}", ({ params }) => {
    const row = find(params.id);
    const { name, digest, importId } = historyFiles;
    const files = db
      .select({ name, digest })
      .from(historyFiles)
      .where(eq(importId, row.id))
      .orderBy(name)
      .all();
    return { ...viewOf(row), items: row.items, files };
  });
  router.answer("POST /history-imports/{id}/undo", async ({ params, actor }) => {
    const { id: importId } = find(params.id);
    await inTurn(dirname(db.$client.name), async () => {
      const inUse = new Set(tournaments.unfinished().map(({ templateId }) => templateId));
      if (!find(importId).isUndone)
        await undoImport(house, importId, inUse, { author: actor, pauseMs: PAUSE_MS });
    });
    return viewOf(find(importId));
  });
  router.download("GET /history-files/{digest}", async ({ params }) => {
    const { name, packed } =
      db.select().from(historyFiles).where(eq(historyFiles.digest, params.digest)).get() ??
      refuseMissing("file");
    if (packed.length === 0)
      throw new Refusal(
        "missing",
        "file_erased",
        "That file is not kept, because it names a player who was erased.",
      );
    const bytes = await promisify(inflateRaw)(packed);
    return { bytes, contentType: "application/octet-stream", name: name.replace(/^.*[\\/]/, "") };
  });
}
