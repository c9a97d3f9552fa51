import { and, gte, isNull, lt, or, sql, type SQL } from "drizzle-orm";
import type { NightReport, NightSums } from "#contract/drawers.ts";
import type { Checked } from "#contract/index.ts";
import { groupBy, sumOf } from "#domain/lists.ts";
import { currencyOf } from "#domain/money/currency.ts";
import { MAX_REPORT_NIGHTS, nightsBetween } from "#domain/money/report-nights.ts";
import { refuseField } from "#domain/refusal.ts";
import { countStanding } from "#domain/tournament/entries/census.ts";
import { moneyReport } from "#domain/tournament/pool/report.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { instant } from "#leaf/platform/index.ts";
import { businessDayAt, businessDayOn, type BusinessDay } from "./business-day.ts";
import type { Scope } from "./scope.ts";
import { drawers, type Drawer } from "./tables.ts";
import { crossingsBetween, takingsOf } from "./takings.ts";
import { linesOf } from "./views.ts";

/** One that has yet to start counts as tonight's, once it has sold something. */
function tournamentsOf({ db, machine, tournaments }: Scope, { fromMs, toMs }: BusinessDay): Tournament[] {
  return db
    .all<{ id: string }>(
      sql`SELECT id FROM tournaments
        WHERE coalesce(started_at_ms, finished_at_ms, ${machine.wallMs()}) BETWEEN ${fromMs} AND ${toMs - 1}
        ORDER BY created_position`,
    )
    .map(({ id }) => tournaments.get(id))
    .filter(({ sales, refunds }) => sales.length + refunds.length > 0);
}

function standingAwards({ stage, sideAwards }: Tournament): Tournament["sideAwards"] {
  return stage === "cancelled" ? [] : sideAwards;
}

function ticketsIssued({ seatTickets }: Tournament): Tournament["seatTickets"] {
  return seatTickets.filter(({ cashedBy }) => cashedBy === null);
}

/** Player by player, so that one's debt never hides another's overpayment. */
function playerTabs(tournament: Tournament): { tab: number; beyondWinnings: number }[] {
  const payments = groupBy(tournament.payments, (payment) => payment.entryId);
  const tickets = groupBy(ticketsIssued(tournament), (ticket) => ticket.entryId);
  const awards = groupBy(standingAwards(tournament), (award) => award.entryId);
  return [...groupBy(tournament.entries, (entry) => entry.playerId).values()].map((own) => {
    const tab = sumOf(own, (entry) => entry.tab);
    const paid = sumOf(own, ({ id }) => sumOf(payments.get(id) ?? [], ({ amount }) => Math.max(0, amount)));
    const inTickets = sumOf(own, ({ id }) => sumOf(tickets.get(id) ?? [], ({ value }) => value));
    const won = sumOf(
      own,
      ({ id, prize, bountyWon }) => prize + bountyWon + sumOf(awards.get(id) ?? [], ({ amount }) => amount),
    );
    return { tab, beyondWinnings: paid + inTickets + Math.max(0, tab) - won };
  });
}

function tournamentSums(
  tournaments: readonly Tournament[],
): Omit<NightSums, "currency" | "takings" | "withNoDrawer" | "drawers" | "overShort"> {
  const reports = tournaments.map((tournament) => ({ tournament, ...moneyReport(tournament) }));
  const entries = tournaments.flatMap((tournament) => tournament.entries);
  // A debt is set against winnings within one tournament, and never across two.
  const tabs = tournaments.flatMap(playerTabs);
  const rake = groupBy(
    reports.flatMap((report) => report.rake),
    (split) => split.category,
  );
  const sideAwards = tournaments.flatMap(standingAwards);
  return {
    tournaments: reports.map(({ tournament, sales, refunds }) => ({
      id: tournament.id,
      name: tournament.name,
      entries: countStanding(tournament),
      sales: sales - refunds,
    })),
    sales: sumOf(reports, (report) => report.sales),
    refunds: sumOf(reports, (report) => report.refunds),
    houseMoney: sumOf(reports, (report) => report.houseMoney),
    overlay: sumOf(reports, (report) => report.overlay),
    prizePool: sumOf(reports, (report) => report.prizePool),
    sidePrizes: sumOf(reports, (report) => report.sidePrizes),
    bounties: sumOf(reports, (report) => report.bounties),
    rake: [...rake].map(([category, splits]) => ({
      category,
      amount: sumOf(splits, (split) => split.amount),
    })),
    won: {
      prizes: sumOf(entries, (entry) => entry.prize),
      sidePrizes: sumOf(sideAwards, (award) => award.amount),
      bounties: sumOf(entries, (entry) => entry.bountyWon),
    },
    paidOut: sumOf(
      tournaments.flatMap(({ payments }) => payments),
      ({ amount }) => Math.max(0, amount),
    ),
    tickets: {
      issued: sumOf(tournaments.flatMap(ticketsIssued), ({ value }) => value),
      taken: sumOf(
        tournaments.flatMap(({ stage, sales }) => (stage === "cancelled" ? [] : sales)),
        ({ ticket }) => ticket?.value ?? 0,
      ),
    },
    setAgainstDebts: sumOf(tabs, ({ beyondWinnings }) => Math.max(0, -beyondWinnings)),
    overpaid: sumOf(tabs, ({ beyondWinnings }) => Math.max(0, beyondWinnings)),
    owedToPlayers: sumOf(tabs, ({ tab }) => Math.max(0, tab)),
    owedByPlayers: sumOf(tabs, ({ tab }) => Math.max(0, -tab)),
  };
}

function drawerSums(
  scope: Scope,
  day: BusinessDay,
  used: readonly Drawer[],
): Pick<NightSums, "drawers" | "overShort"> {
  const rows = used.map(({ id, name, ownerId, closedAtMs }) => ({
    id,
    name,
    ownerName: scope.operators.nameOf(ownerId) ?? "",
    isOpen: closedAtMs === null || closedAtMs >= day.toMs,
    counts: linesOf(scope, id).filter(
      ({ at, expected }) => expected !== null && Date.parse(at) >= day.fromMs && Date.parse(at) < day.toMs,
    ),
  }));
  return {
    drawers: rows,
    overShort: sumOf(
      rows.flatMap(({ counts }) => counts),
      (count) => count.overShort ?? 0,
    ),
  };
}

function sumsOf(scope: Scope, day: BusinessDay): NightSums[] {
  const { db } = scope;
  const crossings = groupBy(crossingsBetween(db, day.fromMs, day.toMs), (crossing) => crossing.currency);
  const tournaments = groupBy(tournamentsOf(scope, day), ({ currency }) => currency.code);
  const wasOpen = and(
    lt(drawers.openedAtMs, day.toMs),
    or(isNull(drawers.closedAtMs), gte(drawers.closedAtMs, day.fromMs)),
  );
  const used = groupBy(
    db.select().from(drawers).where(wasOpen).orderBy(drawers.serial).all(),
    ({ currency }) => currency.code,
  );
  return [...new Set([...tournaments.keys(), ...used.keys(), ...crossings.keys()])].map((code) => {
    const crossed = crossings.get(code) ?? [];
    return {
      currency: (tournaments.get(code) ?? used.get(code))?.[0]?.currency ?? currencyOf(code),
      takings: takingsOf(crossed),
      withNoDrawer: takingsOf(crossed.filter(({ account }) => account === "cash" || account === "card")),
      ...tournamentSums(tournaments.get(code) ?? []),
      ...drawerSums(scope, day, used.get(code) ?? []),
    };
  });
}

export function nightReport(
  scope: Scope,
  { date, until }: Checked<"GET /night-report", "query">,
): NightReport {
  const { db, machine, venue } = scope;
  const { timeZone } = venue.get();
  const tonight = businessDayAt(machine.wallMs(), timeZone);
  const first = date === undefined ? tonight : businessDayOn(date, timeZone);
  const last = until === undefined ? first : businessDayOn(until, timeZone);
  const nights = nightsBetween(first.date, last.date);
  if (nights < 1) refuseField("until", "The last night must not be before the first.");
  if (nights > MAX_REPORT_NIGHTS)
    refuseField("until", `A report covers at most ${MAX_REPORT_NIGHTS} nights.`);
  const day = { ...first, toMs: last.toMs };
  const nearestNight = (where: SQL, order: SQL): string | null => {
    const [row] = db.all<{ atMs: number }>(sql`
      SELECT at_ms AS atMs FROM journal
      WHERE ${where} AND (type = 'started' OR stream LIKE 'drawer:%'
        OR EXISTS (SELECT 1 FROM ledger WHERE ledger.position = journal.position))
      ORDER BY at_ms ${order} LIMIT 1`);
    return row ? businessDayAt(row.atMs, timeZone).date : null;
  };
  return {
    date: first.date,
    until: last.date,
    from: instant(day.fromMs),
    to: instant(day.toMs),
    isTonight: first.date <= tonight.date && tonight.date <= last.date,
    previous: nearestNight(sql`at_ms < ${day.fromMs}`, sql`DESC`),
    next:
      nearestNight(sql`at_ms >= ${day.toMs}`, sql`ASC`) ?? (last.date < tonight.date ? tonight.date : null),
    sums: day.date > tonight.date ? [] : sumsOf(scope, day),
  };
}
