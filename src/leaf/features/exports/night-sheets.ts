import { eq } from "drizzle-orm";
import { DAY_REPORTS, type TOURNAMENT_REPORTS } from "#domain/exports/reports.ts";
import { nightDateOf } from "#domain/history/dates.ts";
import { hasPlayed, type NightRecord, type Purchase } from "#domain/history/record.ts";
import { range, sumOf } from "#domain/lists.ts";
import { moneyFormatter } from "#domain/money/currency.ts";
import { POINT } from "#domain/points/units.ts";
import type { Level } from "#domain/structures/levels.ts";
import { rakeOf } from "#domain/structures/price.ts";
import { findEntry } from "#domain/tournament/entries/field.ts";
import { games } from "#domain/tournament/seating/tables.ts";
import { counted } from "#domain/words.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import { resultTable } from "../tournaments/index.ts";
import { bags, byName, dayFacts } from "./day-sheets.ts";
import type { Scope } from "./scope.ts";
import type { NameOf, Sheet, SheetRow } from "./sheet.ts";

const SALES = { buyIn: "Buy-in", reentry: "Re-entry", rebuy: "Rebuy", addOn: "Add-on" };
const SPARE_LINES = 8;
const FEWEST_LINES = 22;

interface Night {
  id: string;
  record: NightRecord;
  nameOf: NameOf;
}

function results({ db }: Scope, { id, record, nameOf }: Night): SheetRow[] {
  const recorded = db.select().from(resultTable).where(eq(resultTable.tournamentId, id)).all();
  const points = new Map(recorded.map((result) => [result.playerId, result.points / POINT]));
  return record.players
    .filter(hasPlayed)
    .map(({ playerId, place, prize, knockouts, purchases, busts, ...player }) => {
      const bought = (...kinds: Purchase["kind"][]): number =>
        purchases.filter(({ kind }) => kinds.includes(kind)).length;
      const [spent, sidePrizes] = [
        sumOf(purchases, ({ amount }) => amount),
        player.sidePrizes + player.cashAdjustment,
      ];
      const out = place !== null && place > 1 ? busts.at(-1) : undefined;
      const cells = {
        ...{
          place,
          name: nameOf(playerId),
          prize,
          bounties: player.bountyWon,
          sidePrizes,
          knockouts,
          points: points.get(playerId),
        },
        ...{ entries: bought("buyIn", "reentry"), rebuys: bought("rebuy"), addOns: bought("addOn") },
        ...{ spent, net: prize + player.bountyWon + sidePrizes - spent },
        ...{ outAt: out?.at, outLevel: out?.level, outBy: out?.by.map(nameOf).join(", ") },
      };
      return { cells, isMarked: place === 1 };
    });
}

function limitsOf({ limits, stud }: Level, locale: string): string {
  const chips = (count: number): string => count.toLocaleString(locale);
  return [
    limits && `${chips(limits.smallBet)} to ${chips(limits.bigBet)}`,
    stud && `bring-in ${chips(stud.bringIn)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function structure({ venue }: Scope, { record: { settings } }: Night): SheetRow[] {
  const { locale } = venue.get();
  let [number, seconds] = [0, 0];
  return settings.levels.map((level) => {
    const begins = `${Math.floor(seconds / 3600)}:${String(Math.floor(seconds / 60) % 60).padStart(2, "0")}`;
    seconds += level.durationSeconds;
    const colorUp =
      level.chipUpDenominationValue &&
      `The ${level.chipUpDenominationValue.toLocaleString(locale)} chips leave play`;
    const shared = {
      begins,
      minutes: level.durationSeconds / 60,
      notes: [level.gameType, level.notes, colorUp].filter(Boolean).join(" · "),
    };
    if (level.levelType === "break") return { cells: { level: "Break", ...shared }, isMarked: true };
    const stakes = {
      smallBlind: level.smallBlind || null,
      bigBlind: level.bigBlind || null,
      bbAnte: level.bbAnte || null,
    };
    const game = {
      game: level.gameType || settings.gameType,
      limits: limitsOf(level, locale),
      ante: level.ante || level.stud?.ante,
    };
    return { cells: { level: String(++number), ...stakes, ...game, ...shared } };
  });
}

function seating({ tournaments }: Scope, { id, nameOf }: Night): SheetRow[] {
  const tournament = tournaments.get(id);
  return games(tournament)
    .toSorted((a, b) => alphabet.compare(a.table.name, b.table.name))
    .flatMap(({ table, players }) =>
      [...players]
        .sort(([a], [b]) => a - b)
        .map(([seat, entryId]) => {
          const { playerId, count } = findEntry(tournament, entryId);
          return {
            cells: { table: table.name, seat, name: nameOf(playerId), stack: count?.stack },
            block: table.name,
          };
        }),
    );
}

/** Those who are in, and the regulars of its leagues, with lines to spare for newcomers. */
function signIn({ leagues, players, machine }: Scope, { record, nameOf }: Night): SheetRow[] {
  const today = nightDateOf(machine.wallMs(), record.timeZone);
  const regulars = record.settings.leagueIds
    .flatMap((leagueId) => leagues.store.seasonOn(leagueId, today) ?? [])
    .flatMap(({ id }) => leagues.reckoner.of(id).rows);
  const ids = new Set([...record.players, ...regulars].map(({ playerId }) => players.keptIdOf(playerId)));
  const names = [...ids].filter(players.isListed).map(nameOf).sort(alphabet.compare);
  return range(1, Math.max(FEWEST_LINES, names.length + SPARE_LINES)).map((number) => ({
    cells: { number, name: names[number - 1] },
  }));
}

function sales(_: Scope, { record, nameOf }: Night): SheetRow[] {
  return record.players
    .flatMap(({ playerId, purchases }) => purchases.map((sale) => ({ ...sale, name: nameOf(playerId) })))
    .sort((a, b) => (a.at ?? "").localeCompare(b.at ?? ""))
    .map(({ points: _, ...sale }) => ({ cells: { ...sale, kind: SALES[sale.kind], rake: rakeOf(sale) } }));
}

const reports = { results, structure, seating, signIn, sales, byName, byTable: seating, bags };

export function nightSheet(
  scope: Scope,
  id: string,
  report: keyof typeof TOURNAMENT_REPORTS,
  nameOf: NameOf,
): Sheet {
  const record = scope.nights.recordOf(id, scope.tournaments.get(id));
  const { name, currency, timeZone, settings, pool, state } = record;
  const { locale } = scope.venue.get();
  const money = moneyFormatter(currency, locale);
  const at = Date.parse(record.startedAt ?? settings.startsAt ?? "") || scope.machine.wallMs();
  const date = new Intl.DateTimeFormat(locale, { timeZone, dateStyle: "long" }).format(at);
  const isForBefore = report === "structure" || report === "signIn";
  const facts = isForBefore
    ? [
        settings.gameType,
        `${money(settings.buyIn.amount)} for ${settings.buyIn.chips.toLocaleString(locale)} chips`,
      ]
    : [counted(record.players.filter(hasPlayed).length, "player"), `${money(pool.prizePool)} prize pool`];
  if (report === "results" && state !== "finished") facts.push("not finished");
  const rows = reports[report](scope, { id, record, nameOf });
  return {
    subject: name,
    facts: [date, ...(report in DAY_REPORTS ? dayFacts(scope.tournaments.get(id), report, rows) : facts)],
    currency,
    timeZone,
    rows,
  };
}
