import { failAt } from "../formula/fault.ts";
import { parseFormula } from "../formula/parse.ts";
import type { NamedValue } from "../formula/run.ts";
import { remembered } from "../indexes.ts";
import { sumOf } from "../lists.ts";
import { MAX_NIGHT_STEPS, randomFor, runForPoints } from "../points/score.ts";
import { POINT, unitsOf } from "../points/units.ts";
import type { Line } from "./lines.ts";
import type { Rules } from "./rules.ts";
import { totalVocabulary } from "./total.ts";

export interface Adjustment {
  playerId: string;
  tournamentId: string | null;
  points: number;
  atMs: number;
}

/** All that a table is made from. Ids are those that merged players are kept under. */
export interface Season {
  rules: Rules;
  /** The scored ones, oldest first. */
  nights: readonly { tournamentId: string; atMs: number; lines: readonly Line[] }[];
  adjustments: readonly Adjustment[];
  isGuest: (playerId: string) => boolean;
  /** Of its currency. */
  exponent: number;
}

/** A night that someone played, with any adjustment to it in its points. */
export interface Played extends Line {
  place: number;
  /** In the season, from 0. */
  night: number;
  isCounted: boolean;
}

/** One player's season. Points are in ten-thousandths. */
export interface Tally {
  playerId: string;
  /** Other tables of the season share these, so one that differs is a copy. */
  played: Readonly<Played>[];
  /** Adjustments that belong to no night that they played. */
  extra: number;
  /** Every adjustment made by hand. */
  adjusted: number;
  fromNights: number;
  total: number;
  inputs: NamedValue[];
  assigned: NamedValue[];
}

export const countOf = ({ played }: Tally, test: (night: Played) => boolean): number =>
  sumOf(played, (night) => Number(test(night)));

/** Field by field, because a spread takes several times as long, and a season has thousands. */
function playedOf(line: Line, place: number, night: number): Played {
  const { playerId, points, knockouts, isBubble, isLast, isFinalTable, isCash, spent, prize, bountyWon } =
    line;
  return {
    playerId,
    points,
    place,
    knockouts,
    isBubble,
    isLast,
    isFinalTable,
    isCash,
    spent,
    prize,
    bountyWon,
    night,
    isCounted: true,
  };
}

/** Null for someone who did not play. */
const playedOn = remembered((lines: readonly Line[], night: number) =>
  lines.map((line) => (line.place === null ? null : playedOf(line, line.place, night))),
);

function gather({ nights, adjustments }: Season): Tally[] {
  const tallies = new Map<string, Tally>();
  function tallyOf(playerId: string): Tally {
    const known = tallies.get(playerId);
    if (known) return known;
    const tally = {
      playerId,
      played: [],
      inputs: [],
      assigned: [],
      extra: 0,
      adjusted: 0,
      fromNights: 0,
      total: 0,
    };
    tallies.set(playerId, tally);
    return tally;
  }

  for (const [night, { lines }] of nights.entries()) {
    const played = playedOn(lines, night);
    lines.forEach((line, at) => {
      const tally = tallyOf(line.playerId);
      const own = played[at];
      if (own) tally.played.push(own);
      else tally.extra += line.points;
    });
  }
  const scored = new Set(nights.map(({ tournamentId }) => tournamentId));
  for (const { playerId, tournamentId, points } of adjustments) {
    // It leaves the table with its night, and comes back with it.
    if (tournamentId !== null && !scored.has(tournamentId)) continue;
    const tally = tallyOf(playerId);
    const own = tally.played.find(({ night }) => nights[night]?.tournamentId === tournamentId);
    if (own) tally.played[tally.played.indexOf(own)] = { ...own, points: own.points + points };
    else tally.extra += points;
    tally.adjusted += points;
  }
  return [...tallies.values()];
}

function applyFormula(tallies: Tally[], text: string, { nights, exponent }: Season): void {
  const formula = parseFormula(text);
  let steps = 0;
  for (const tally of tallies.filter(({ played }) => played.length > 0)) {
    const { played } = tally;
    const scope = {
      points: played.map(({ points }) => points / POINT),
      places: played.map(({ place }) => place),
      nights: nights.length,
      knockouts: sumOf(played, ({ knockouts }) => knockouts),
      cashes: countOf(tally, ({ isCash }) => isCash),
      finalTables: countOf(tally, ({ isFinalTable }) => isFinalTable),
      spent: sumOf(played, ({ spent }) => spent) / 10 ** exponent,
      won: sumOf(played, ({ prize, bountyWon }) => prize + bountyWon) / 10 ** exponent,
    };
    const world = totalVocabulary.worldOf(scope, randomFor(scope.points.join()));
    const { value, inputs, assigned, steps: taken } = runForPoints(formula, world);
    steps += taken;
    if (steps > MAX_NIGHT_STEPS) failAt(formula, "This formula is too much work for a season of this size.");
    Object.assign(tally, { fromNights: unitsOf(value), inputs, assigned });
  }
}

/** Throws the fault of a formula for totals. */
export function talliesOf(season: Season): Tally[] {
  const tallies = gather(season);
  const { total: rule } = season.rules;
  for (const tally of tallies) {
    // The sort is stable, so of two equal nights the later is dropped.
    const dropped =
      rule.method === "best" ? tally.played.toSorted((a, b) => b.points - a.points).slice(rule.count) : [];
    for (const night of dropped) tally.played[tally.played.indexOf(night)] = { ...night, isCounted: false };
    tally.fromNights = tally.played.reduce(
      (sum, { points, isCounted }) => (isCounted ? sum + points : sum),
      0,
    );
  }
  if (rule.method === "formula") applyFormula(tallies, rule.formula, season);
  for (const tally of tallies) tally.total = tally.fromNights + tally.extra;
  return tallies;
}

/** The season as it stood once this many nights were played, and until the next began. */
export function after(season: Season, count: number): Season {
  const next = season.nights[count];
  if (!next) return season;
  const later = new Set(season.nights.slice(count).map(({ tournamentId }) => tournamentId));
  return {
    ...season,
    nights: season.nights.slice(0, count),
    adjustments: season.adjustments.filter(({ tournamentId, atMs }) =>
      tournamentId === null ? atMs < next.atMs : !later.has(tournamentId),
    ),
  };
}
