import { sumOf } from "../../lists.ts";
import { levelAt, type Anchor } from "../../tournament/clock/arithmetic.ts";
import { chipsEndedBy, stakesOf, type Learning, type Row } from "./ending.ts";

export interface Field {
  chips: number;
  players: number;
  playersLeft: number;
}

/** Running time from now, breaks included. */
export interface TimeLeft {
  earliestMs: number;
  expectedMs: number;
  latestMs: number;
  /** Until the last level of play is over, when that comes before the expected end. */
  levelsRunOutMs: number | null;
}

export type Place = Pick<Anchor, "position" | "remainingMs" | "extraBreakMs" | "elapsedMs">;

/** `pressure` is the logarithm of the chips in play that the stakes would bring to an end. */
interface Point {
  playMs: number;
  pressure: number;
}

const USUAL_STEP = Math.log(1.4);
/** A last level that repeats still wears the field down, more slowly. */
const REPEATED_STEP = Math.log(1.2);
const FAR_LEVELS = 1000;
/** However high the blinds, it takes a few hands to halve the field. */
const MS_TO_HALVE = 4 * 60_000;

const lengthMs = (row: Row): number => row.durationSeconds * 1000;
const playMsOf = (rows: readonly Row[]): number =>
  sumOf(rows, (row) => (row.levelType === "round" ? lengthMs(row) : 0));

/** A point at the middle of each level, and one far off at either end. It never falls, though a mixed game's stakes do. */
function curveOf(levels: readonly Row[]): Point[] {
  const points: Point[] = [];
  let [startMs, pressure, lastMs] = [0, 0, 0];
  for (const row of levels) {
    if (row.levelType === "break") continue;
    lastMs = lengthMs(row);
    pressure = Math.max(pressure, Math.log(chipsEndedBy(stakesOf(row), row.durationSeconds)));
    if (points.length === 0)
      points.push({ playMs: (0.5 - FAR_LEVELS) * lastMs, pressure: pressure - FAR_LEVELS * USUAL_STEP });
    points.push({ playMs: startMs + lastMs / 2, pressure });
    startMs += lastMs;
  }
  const far = {
    playMs: startMs + (FAR_LEVELS - 0.5) * lastMs,
    pressure: pressure + FAR_LEVELS * REPEATED_STEP,
  };
  return [...points, far];
}

function readCurve(curve: readonly Point[], given: keyof Point, value: number, wanted: keyof Point): number {
  const index = curve.findIndex((point) => point[given] >= value);
  const [from, to] = [curve[index - 1], curve[index]];
  if (!from || !to) return (to ?? curve.at(-1))?.[wanted] ?? 0;
  return from[wanted] + ((to[wanted] - from[wanted]) * (value - from[given])) / (to[given] - from[given]);
}

function playedMsAt(levels: readonly Row[], { position, remainingMs, elapsedMs }: Place): number {
  const row = levelAt(levels, position);
  const intoLevelMs = row.levelType === "round" ? lengthMs(row) - remainingMs : 0;
  const repeatedMs = position < levels.length ? -Infinity : elapsedMs - sumOf(levels, lengthMs);
  return playMsOf(levels.slice(0, position)) + Math.max(intoLevelMs, repeatedMs);
}

function withBreaks(levels: readonly Row[], place: Place, playMs: number): number {
  let [breaksMs, toPlayMs] = [place.extraBreakMs, playMs];
  for (const [index, row] of levels.slice(place.position).entries()) {
    if (toPlayMs <= 0) break;
    const ms = index === 0 ? place.remainingMs : lengthMs(row);
    if (row.levelType === "break") breaksMs += ms;
    else toPlayMs -= ms;
  }
  return Math.round(playMs + breaksMs);
}

/** How long until one player has all the chips. With no `place`, from the first hand. */
export function timeLeft(
  levels: readonly Row[],
  { chips, players, playersLeft }: Field,
  { bias, spread }: Learning,
  place: Place = { position: 0, remainingMs: lengthMs(levelAt(levels, 0)), extraBreakMs: 0, elapsedMs: 0 },
): TimeLeft {
  const curve = curveOf(levels);
  const playedMs = playedMsAt(levels, place);
  const left = Math.max(2, playersLeft);
  const thinned = 1 - Math.log(left) / Math.log(Math.max(left, players));

  const byChips = Math.log(chips) - bias;
  const byPlayers = readCurve(curve, "playMs", playedMs, "pressure") + 0.85 * Math.log(left);
  // Deep stacks are normal early on, so they point to an early end only once much of the field has gone.
  const trust = byPlayers > byChips ? 0.5 : 0.6 * thinned ** 2;
  const end = byChips + trust * (byPlayers - byChips);
  const doubt = spread * (1 - 0.4 * thinned);

  const leastMs = MS_TO_HALVE * Math.log2(left);
  const playUntil = (pressure: number, atLeastMs: number): number =>
    Math.max(atLeastMs, readCurve(curve, "pressure", pressure, "playMs") - playedMs);
  const [expectedPlayMs, scheduledMs] = [playUntil(end, leastMs), playMsOf(levels) - playedMs];
  return {
    earliestMs: withBreaks(levels, place, playUntil(end - doubt, leastMs / 2)),
    expectedMs: withBreaks(levels, place, expectedPlayMs),
    latestMs: withBreaks(levels, place, playUntil(end + doubt, leastMs * 2)),
    levelsRunOutMs: expectedPlayMs > scheduledMs ? withBreaks(levels, place, Math.max(0, scheduledMs)) : null,
  };
}

const FIVE_MINUTES_MS = 5 * 60_000;

export interface Window {
  earliest: number;
  expected: number;
  latest: number;
}

/** Counted from `fromMs` and widened to whole five minutes, since a forecast is no finer than that. */
export function windowOf({ earliestMs, expectedMs, latestMs }: TimeLeft, fromMs = 0): Window {
  const to = (round: (value: number) => number, ms: number): number =>
    Math.max(fromMs, round((fromMs + ms) / FIVE_MINUTES_MS) * FIVE_MINUTES_MS);
  return {
    earliest: to(Math.floor, earliestMs),
    expected: to(Math.round, expectedMs),
    latest: to(Math.ceil, latestMs),
  };
}

export interface Length {
  earliestMinutes: number;
  expectedMinutes: number;
  latestMinutes: number;
}

export function lengthOf(left: TimeLeft): Length {
  const { earliest, expected, latest } = windowOf(left);
  return {
    earliestMinutes: earliest / 60_000,
    expectedMinutes: expected / 60_000,
    latestMinutes: latest / 60_000,
  };
}
