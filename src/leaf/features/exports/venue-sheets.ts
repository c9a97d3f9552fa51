import { setImmediate } from "node:timers/promises";
import { and, desc, eq, isNull } from "drizzle-orm";
import type { ReportColumn, VENUE_REPORTS } from "#domain/exports/reports.ts";
import { groupBy } from "#domain/lists.ts";
import { SHEET_LIMITS } from "#domain/sheets/sheet.ts";
import { counted } from "#domain/words.ts";
import { instant } from "#leaf/platform/index.ts";
import { playerTable } from "../players/index.ts";
import { resultTable, tournamentTable } from "../tournaments/index.ts";
import type { Scope } from "./scope.ts";
import type { NameOf, Sheet, SheetRow } from "./sheet.ts";

const BETWEEN_TURNS = 500;

type Part = Pick<Sheet, "rows" | "facts" | "spreads">;

export function listedIds({ db }: Scope): string[] {
  return db
    .select({ id: playerTable.id })
    .from(playerTable)
    .where(and(eq(playerTable.isListed, true), isNull(playerTable.mergedInto)))
    .orderBy(playerTable.foldedName)
    .all()
    .map(({ id }) => id);
}

async function directory(scope: Scope): Promise<Part> {
  const rows: SheetRow[] = [];
  const custom = new Map<string, ReportColumn>();
  for (const id of listedIds(scope)) {
    const { name, nickname, email, phone, notes, visits, customFields } = scope.players.get(id);
    const cells: SheetRow["cells"] = { name, nickname, email, phone, notes, visits };
    for (const { label, value } of customFields) {
      cells[`custom ${label}`] = value;
      if (custom.size < SHEET_LIMITS.columns / 2)
        custom.set(label, { id: `custom ${label}`, label, kind: "text", isUsual: true });
    }
    if (rows.push({ cells }) % BETWEEN_TURNS === 0) await setImmediate();
  }
  return { rows, facts: [counted(rows.length, "player")], spreads: { custom: [...custom.values()] } };
}

function tournaments({ db }: Scope, nameOf: NameOf): Part {
  const winners = groupBy(
    db.select().from(resultTable).where(eq(resultTable.place, 1)).all(),
    ({ tournamentId }) => tournamentId,
  );
  const rows = db
    .select()
    .from(tournamentTable)
    .orderBy(desc(tournamentTable.createdAtMs))
    .all()
    .map(({ id, name, stage, currency, entries, prizePool, startedAtMs, createdAtMs, finishedAtMs }) => ({
      currency,
      cells: {
        ...{ at: instant(startedAtMs ?? createdAtMs), name, entries, prizePool, currency: currency.code },
        status: stage === "cancelled" ? "Cancelled" : finishedAtMs === null ? "Unfinished" : "Finished",
        winner: winners
          .get(id)
          ?.map(({ playerId }) => nameOf(playerId))
          .join(", "),
      },
    }));
  return { rows, facts: [counted(rows.length, "tournament")] };
}

export async function venueSheet(
  scope: Scope,
  report: keyof typeof VENUE_REPORTS,
  nameOf: NameOf,
): Promise<Sheet> {
  const { name: subject, currency, timeZone } = scope.venue.get();
  return {
    subject,
    currency,
    timeZone,
    ...(report === "players" ? await directory(scope) : tournaments(scope, nameOf)),
  };
}
