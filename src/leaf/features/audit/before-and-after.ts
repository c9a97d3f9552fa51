import type { ActionDifference } from "#contract/audit.ts";
import { groupBy, sumOf } from "#domain/lists.ts";
import { moneyFormatter } from "#domain/money/currency.ts";
import {
  clockAt,
  countdownMs,
  formatCountdown,
  isOnBreak,
  levelNumberAt,
} from "#domain/tournament/clock/arithmetic.ts";
import { countStanding, countStillIn } from "#domain/tournament/entries/census.ts";
import { isRegistrationOpen } from "#domain/tournament/entries/registration.ts";
import { prizePool } from "#domain/tournament/payouts/pool.ts";
import { results } from "#domain/tournament/payouts/results.ts";
import type { Table, Tournament } from "#domain/tournament/state.ts";
import { inWords, ordinal } from "#domain/words.ts";

interface Reading {
  /** Both states are read at this instant, so that time which merely passed is no difference. */
  atMs: number;
  /** What Felt does by itself, such as finding a power cut, has no instant at which the old clock can be read. */
  isByHand: boolean;
  locale: string;
  nameOf: (playerId: string) => string;
}

/** By label. Null where there is nothing to tell. */
type Figures = Record<string, string | null>;

function wholeFigures(tournament: Tournament, { atMs, isByHand, locale }: Reading): Figures {
  const { levels } = tournament.settings;
  const clock = isByHand ? clockAt(tournament.clock, levels, atMs) : tournament.clock;
  return {
    Name: tournament.name,
    Stage: tournament.stage,
    Clock: clock.state,
    Level: isOnBreak(clock, levels) ? "break" : String(levelNumberAt(levels, clock.position)),
    "Time left": isByHand ? formatCountdown(countdownMs(clock, levels)) : null,
    Registration: isRegistrationOpen(tournament, atMs) ? "open" : "closed",
    Entries: String(countStanding(tournament)),
    "Players in": String(countStillIn(tournament)),
    Tables: String(tournament.tables.filter(({ isOpen }) => isOpen).length),
    "Chips in play": tournament.chipsInPlay.toLocaleString(locale),
    "Prize pool": moneyFormatter(tournament.currency, locale)(prizePool(tournament)),
  };
}

function tableFigures({ name, seats, blockedSeats, button }: Table): Figures {
  return {
    name,
    seats: String(seats),
    "blocked seats": blockedSeats.join(", ") || null,
    button: button === null ? null : `seat ${button}`,
  };
}

function playerFigures(tournament: Tournament, { atMs, locale }: Reading): Map<string, Figures> {
  const format = moneyFormatter(tournament.currency, locale);
  const tableNames = new Map(tournament.tables.map(({ id, name }) => [id, name]));
  const placed = new Map(results(tournament, atMs).map((result) => [result.playerId, result]));
  const figures = new Map<string, Figures>();
  for (const [playerId, own] of groupBy(tournament.entries, (entry) => entry.playerId)) {
    const { entryId, place } = placed.get(playerId) ?? {};
    const { seat, status = "withdrawn", count, isLocked } = own.find(({ id }) => id === entryId) ?? {};
    const where = seat ? `${tableNames.get(seat.tableId) ?? ""}, seat ${seat.number}` : inWords(status);
    const money = (field: "prize" | "bounty" | "bountyWon" | "tab"): string | null => {
      const sum = sumOf(own, (entry) => entry[field]);
      return sum === 0 ? null : format(sum);
    };
    figures.set(playerId, {
      "seat or place": place ? ordinal(place) : where,
      lock: isLocked ? "locked" : null,
      chips: count ? count.stack.toLocaleString(locale) : null,
      prize: money("prize"),
      bounty: money("bounty"),
      "bounties won": money("bountyWon"),
      tab: money("tab"),
    });
  }
  return figures;
}

function compare(before: Figures, after: Figures, owner?: string): ActionDifference[] {
  return Object.entries(after)
    .map(([label, text]) => ({
      label: owner === undefined ? label : `${owner}: ${label}`,
      before: before[label] ?? null,
      after: text,
    }))
    .filter((figure) => figure.before !== figure.after);
}

/** A tournament's events record outcomes alone, so what they changed is read off the states on either side. */
export function differencesBetween(
  before: Tournament | null,
  after: Tournament,
  reading: Reading,
): ActionDifference[] {
  const players = before && playerFigures(before, reading);
  const tables = new Map(before?.tables.map((table) => [table.id, tableFigures(table)]));
  return [
    ...compare(before ? wholeFigures(before, reading) : {}, wholeFigures(after, reading)),
    ...[...playerFigures(after, reading)].flatMap(([playerId, figures]) =>
      compare(players?.get(playerId) ?? {}, figures, reading.nameOf(playerId)),
    ),
    ...after.tables.flatMap((table) => compare(tables.get(table.id) ?? {}, tableFigures(table), table.name)),
  ];
}
