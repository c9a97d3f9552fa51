import type { ExportOptions } from "#contract/exports.ts";
import { REPORTS, type ReportName } from "#domain/exports/reports.ts";
import { requireAccess, type Actor } from "#leaf/platform/access.ts";
import type { Download } from "#leaf/platform/http/files.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { archiveOf } from "./archive.ts";
import { csvOf, separatorFor } from "./csv.ts";
import { nightSheet } from "./night-sheets.ts";
import { pageOf } from "./page.ts";
import type { Scope } from "./scope.ts";
import { seasonSheet } from "./season-sheets.ts";
import { columnsOf, type NameOf, type Sheet } from "./sheet.ts";
import { venueSheet } from "./venue-sheets.ts";

export function addExportRoutes(router: Router, scope: Scope): void {
  const { players, venue, branding, media, machine } = scope;

  /** An export gets passed around, so it names players as they chose unless the floor asks otherwise. */
  function namer(actor: Actor | null, { names }: ExportOptions): NameOf {
    if (names === "public") return (id) => players.publicNameOf(id) ?? "Anonymous";
    requireAccess(actor, "floor");
    return players.nameOf;
  }

  function fileOf(
    sheet: Sheet,
    { report, format, columns: chosen, separator }: ExportOptions & { report: ReportName },
  ): Download {
    const [{ title }, { name: venueName, locale }] = [REPORTS[report], venue.get()];
    const columns = columnsOf(report, chosen, sheet);
    const name = `${sheet.subject} ${title.toLowerCase()}.${format}`;
    if (format === "csv")
      return {
        name,
        contentType: "text/csv; charset=utf-8",
        bytes: csvOf(sheet, columns, separator ?? separatorFor(locale)),
      };
    const { colors, logoId } = branding.themeFor(null);
    const brand = {
      venueName,
      locale,
      colors,
      logo: logoId && media.dataUrlOf(logoId),
      madeAtMs: machine.wallMs(),
    };
    return { name, contentType: "text/html; charset=utf-8", bytes: pageOf(title, sheet, columns, brand) };
  }

  router.download("GET /tournaments/{id}/export", ({ params, query, actor }) =>
    fileOf(nightSheet(scope, params.id, query.report, namer(actor, query)), query),
  );
  router.download("GET /seasons/{id}/export", ({ params, query, actor }) =>
    fileOf(seasonSheet(scope, params.id, query.report, namer(actor, query)), query),
  );
  router.download("GET /venue/export", async ({ query, actor }) =>
    fileOf(await venueSheet(scope, query.report, namer(actor, query)), query),
  );
  router.download("GET /archive", async ({ query }) => {
    const { name, json } = await archiveOf(scope, query);
    return { name: `${name}.json`, contentType: "application/json; charset=utf-8", bytes: json };
  });
}
