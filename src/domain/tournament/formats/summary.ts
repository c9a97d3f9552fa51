import { sumOf } from "../../lists.ts";
import { durationMsAt, levelNumberAt, type Anchor } from "../clock/arithmetic.ts";
import { sinceRestart } from "../entries/field.ts";
import { isOver } from "../lifecycle/stage.ts";
import { payouts } from "../payouts/pool.ts";
import type { Tournament } from "../state.ts";
import { tallyOf } from "./flights/bags.ts";
import {
  currentDay,
  entriesOfFlight,
  flightCount,
  hasFlightsLeft,
  isFlightOn,
  labelOf,
  stacksForward,
} from "./flights/days.ts";
import { resumesFrom } from "./flights/open.ts";
import { isStopDue, stopsAtPlayers } from "./flights/stop.ts";
import { isRoundOver, planRounds, roundFormatOf, tablesPlaying } from "./rounds/progress.ts";
import { seatsIn } from "./satellite/rules.ts";
import { seatsToSell } from "./sit-and-go.ts";
import { lastStep } from "./undo.ts";
import type { DaysSummary, FormatSummary, RoundsSummary } from "./views.ts";

function roundsSummary(tournament: Tournament): RoundsSummary {
  const ladder = payouts(tournament);
  return {
    current: tournament.rounds.length,
    lastStepId: lastStep(tournament),
    tablesPlaying: isOver(tournament) ? 0 : tablesPlaying(tournament),
    items: planRounds(tournament).map(({ players, through, byes }, index) => ({
      ...{ number: index + 1, players, byes, tables: through - byes },
      ...{ place: through + 1, prize: ladder[through]?.amount ?? 0 },
    })),
  };
}

function dayItem(tournament: Tournament, index: number): DaysSummary["items"][number] {
  const { days, settings, stage } = tournament;
  const [day, isFlight] = [days[index], index < flightCount(tournament)];
  const item = { label: labelOf(tournament, index), isFlight };
  if (!day) return { ...item, state: "toCome", entries: 0, bags: 0, stopLevel: null, lastHands: null };
  const playing = stage === "registration" ? "registration" : stage === "playing" ? "playing" : "closed";
  return {
    ...item,
    state: day.close ? "closed" : day.stop && playing === "playing" ? "bagging" : playing,
    entries: isFlight ? entriesOfFlight(tournament, index).length : stacksForward(tournament, index - 1).size,
    bags: day.stop ? tallyOf(tournament, index).counted : 0,
    stopLevel:
      day.stop &&
      levelNumberAt(
        settings.levels,
        day.stop.clock.position - Number(isAtLevelStart(tournament, day.stop.clock)),
      ),
    lastHands: day.stop?.lastHands ?? null,
  };
}

/** A stop as a level ends belongs to that level, though the clock shows the next. */
function isAtLevelStart({ settings }: Tournament, { position, remainingMs }: Anchor): boolean {
  return position > 0 && durationMsAt(settings.levels, position) - remainingMs < 1000;
}

function daysSummary(tournament: Tournament): DaysSummary {
  const { days, settings } = tournament;
  const { stopLevel, stackForward } = settings.format.flights;
  const isClosed = currentDay(tournament).close !== null;
  const forward = [...stacksForward(tournament, days.length - 1).values()];
  const through = isFlightOn(tournament) || isClosed ? forward : [];
  const resume = isClosed && !hasFlightsLeft(tournament) ? resumesFrom(tournament) : null;
  const count = Math.max(flightCount(tournament) + 1, days.length + Number(isClosed && !isOver(tournament)));
  return {
    current: days.length - 1,
    items: Array.from({ length: count }, (_, index) => dayItem(tournament, index)),
    lastStepId: lastStep(tournament),
    stopsAfterLevel: isFlightOn(tournament) ? stopLevel : null,
    stopsAtPlayers: stopsAtPlayers(tournament),
    stackForward,
    through: through.length,
    chipsForward: sumOf(through, ({ stack }) => stack),
    chipsForfeited: sumOf(through, ({ stack, bags }) => sumOf(bags, (bag) => bag) - stack),
    resumesAt: resume && {
      level: levelNumberAt(settings.levels, resume.position),
      remainingMs: resume.remainingMs,
    },
  };
}

/** The step that the format is waiting for the director to take. */
export function nextStep(tournament: Tournament, nowMs: number): FormatSummary["nextStep"] {
  const { kind } = tournament.settings.format;
  if (isOver(tournament)) return null;
  if (kind === "sitAndGo")
    return tournament.stage === "registration" && seatsToSell(tournament) === 0 ? "start" : null;
  if (kind !== "multiFlight") return isRoundOver(tournament) ? "drawRound" : null;
  const { stop, close } = currentDay(tournament);
  if (close) return hasFlightsLeft(tournament) ? "openFlight" : "drawDay";
  return stop ? "bag" : isStopDue(tournament, nowMs) ? "stopDay" : null;
}

function isAwaitingStart(tournament: Tournament): boolean {
  const { restarts, clock } = tournament;
  const draw = restarts.at(-1);
  if (isOver(tournament) || (draw?.kind !== "round" && draw?.kind !== "day")) return false;
  const isUntouched = sinceRestart(tournament, "hands").length === 0 && !currentDay(tournament).stop;
  return isUntouched && clock.state !== "running" && clock.elapsedMs === draw.elapsedMs;
}

/** How far the format has come. It names nobody, so the whole room may see it. */
export function formatSummary(tournament: Tournament, nowMs: number): FormatSummary {
  const { format, maxPlayers } = tournament.settings;
  const { kind } = format;
  // A night that was run elsewhere has results, and nothing more.
  const is = (wanted: typeof kind): boolean => kind === wanted && tournament.stage !== "imported";
  return {
    kind,
    nextStep: nextStep(tournament, nowMs),
    isAwaitingStart: isAwaitingStart(tournament),
    sitAndGo: is("sitAndGo") ? { seats: maxPlayers ?? 0, seatsLeft: seatsToSell(tournament) } : null,
    rounds: is(kind) && roundFormatOf(tournament) ? roundsSummary(tournament) : null,
    satellite: is("satellite") ? { ...format.satellite, ...seatsIn(tournament) } : null,
    days: is("multiFlight") ? daysSummary(tournament) : null,
  };
}
