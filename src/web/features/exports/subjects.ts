import {
  DAY_REPORTS,
  NIGHT_REPORTS,
  SEASON_REPORTS,
  VENUE_REPORTS,
  type ReportName,
} from "#domain/exports/reports.ts";
import type { ExportOptions } from "#contract/exports.ts";
import { api } from "#web/platform/index.ts";

/** What an export is of. */
export interface Subject {
  kind: "tournament" | "days" | "season" | "venue";
  id: string;
  name: string;
}

const REPORTS_OF = {
  tournament: NIGHT_REPORTS,
  days: DAY_REPORTS,
  season: SEASON_REPORTS,
  venue: VENUE_REPORTS,
};

export const reportsOf = ({ kind }: Subject): ReportName[] => Object.keys(REPORTS_OF[kind]) as ReportName[];

export function fetchReport(
  { kind, id }: Subject,
  options: ExportOptions & { report: ReportName },
): Promise<Blob> {
  // The sheet offers each subject its own reports alone.
  const query = options as never;
  if (kind === "venue") return api.download("GET /venue/export", { query });
  return api.download(kind === "season" ? "GET /seasons/{id}/export" : "GET /tournaments/{id}/export", {
    id,
    query,
  });
}

export function fetchArchive({ kind, id }: Subject): Promise<Blob> {
  return api.download("GET /archive", {
    query: kind === "venue" ? {} : kind === "season" ? { seasonId: id } : { tournamentId: id },
  });
}
