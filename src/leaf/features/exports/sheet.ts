import { REPORTS, type ReportColumn, type ReportName } from "#domain/exports/reports.ts";
import type { Currency } from "#domain/money/currency.ts";
import { refuseField } from "#domain/refusal.ts";
import { quoted } from "#domain/sheets/sheet.ts";

/** Money is in minor units, and a time is ISO 8601. */
export type Cell = string | number | null | undefined;

export interface SheetRow {
  cells: Record<string, Cell>;
  /** Where it differs from the sheet's. */
  currency?: Currency;
  /** A page starts a new block where this changes, and keeps each on one side of the paper. */
  block?: string;
  isMarked?: boolean;
  /** Cells that do not count, which a page strikes through. */
  dropped?: string[];
}

export interface SheetColumn extends ReportColumn {
  /** One of a long run, which a page heads with this and deals out over several tables. */
  shortLabel?: string;
}

/** One report, before it is given a format. */
export interface Sheet {
  /** Whose it is: a night's name, or a season's. */
  subject: string;
  facts: string[];
  currency: Currency;
  timeZone: string;
  rows: SheetRow[];
  /** Columns that stand for several, by id. */
  spreads?: Record<string, SheetColumn[]>;
}

export type NameOf = (playerId: string) => string;

export function columnsOf(report: ReportName, chosen: string | undefined, { spreads }: Sheet): SheetColumn[] {
  const { columns } = REPORTS[report];
  const ids = [...new Set(chosen?.split(",").map((id) => id.trim()))];
  const picked = ids.map(
    (id) =>
      columns.find((column) => column.id === id) ??
      refuseField(
        "columns",
        `There is no column ${quoted(id)}. Choose from: ${columns.map((column) => column.id).join(", ")}.`,
      ),
  );
  return (chosen === undefined ? columns.filter(({ isUsual }) => isUsual) : picked).flatMap(
    (column) => spreads?.[column.id] ?? column,
  );
}
