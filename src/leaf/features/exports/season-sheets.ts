import type { SEASON_REPORTS } from "#domain/exports/reports.ts";
import { refuse } from "#domain/refusal.ts";
import { counted } from "#domain/words.ts";
import { cellsOf, standingView } from "../leagues/index.ts";
import type { Scope } from "./scope.ts";
import type { NameOf, Sheet, SheetColumn, SheetRow } from "./sheet.ts";

export function seasonSheet(
  scope: Scope,
  id: string,
  report: keyof typeof SEASON_REPORTS,
  nameOf: NameOf,
): Sheet {
  const reckoning = scope.leagues.reckoner.of(id);
  const { row: season, scored, problem } = reckoning;
  if (problem)
    refuse("total_fails", `The formula for totals fails. ${problem} Mend it in the season's rules.`);
  const { total, minNights } = season.rules;
  const { locale, timeZone } = scope.venue.get();
  const day = new Intl.DateTimeFormat(locale, { timeZone: "UTC", day: "numeric", month: "short" });
  const onDate = new Map<string, number>();
  const nights = scored.map(({ tournamentId: nightId, date }): SheetColumn => {
    const earlier = onDate.get(date) ?? 0;
    onDate.set(date, earlier + 1);
    const which = earlier > 0 ? ` (${earlier + 1})` : "";
    return {
      id: nightId,
      label: date + which,
      shortLabel: day.format(Date.parse(date)) + which,
      kind: "number",
      isUsual: true,
    };
  });

  const rows = reckoning.rows.map((row): SheetRow => {
    const { isGuest, isQualified, ...standing } = standingView(scope, row);
    const cells = {
      ...standing,
      name: nameOf(row.playerId),
      status: isGuest ? "Guest" : isQualified ? "" : "Too few nights",
    };
    const own = report === "grid" ? cellsOf(reckoning, row) : [];
    return {
      cells: {
        ...cells,
        ...Object.fromEntries(
          own.flatMap((cell, index) => (cell ? [[nights[index]?.id ?? "", cell.points] as const] : [])),
        ),
      },
      dropped: own.flatMap((cell, index) => (cell?.isCounted === false ? (nights[index]?.id ?? []) : [])),
      isMarked: row.rank === 1,
    };
  });
  return {
    subject: `${scope.leagues.store.league(season.leagueId).name} · ${season.name}`,
    facts: [
      `After ${counted(scored.length, "night")}`,
      ...(total.method === "best" ? [`the best ${total.count} count`] : []),
      ...(minNights > 0 ? [`${counted(minNights, "night")} to qualify`] : []),
    ],
    ...{ currency: season.currency, timeZone, rows, spreads: { nights } },
  };
}
