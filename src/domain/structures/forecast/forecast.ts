import { levelAt } from "../../tournament/clock/arithmetic.ts";
import { readClock } from "../../tournament/clock/reading.ts";
import { countActive, countPlayers, countStanding } from "../../tournament/entries/census.ts";
import { alternates } from "../../tournament/entries/field.ts";
import { rulesOf } from "../../tournament/formats/rules.ts";
import { isOver } from "../../tournament/lifecycle/stage.ts";
import type { Context, Tournament } from "../../tournament/state.ts";
import type { Level } from "../levels.ts";
import { stakesOf, type Finish, type Learning } from "./ending.ts";
import { cutsTo, withCuts } from "./shorten.ts";
import { timeLeft, windowOf, type Window } from "./time-left.ts";
import { nextTimeOfDay } from "./time-of-day.ts";

export const VERDICTS = ["fits", "shorten", "tight", "out_of_reach", "passed"] as const;

/** Under five minutes a level is a hand or two. */
const SENSIBLE_MINUTES = [90, 75, 60, 50, 45, 40, 35, 30, 25, 20, 18, 15, 12, 10, 8, 7, 6, 5];
/** For this long after closing time, a night still in play is late rather than early for tomorrow's. */
const OVERRUN_MS = 6 * 60 * 60_000;

export interface Closing {
  atMs: number;
  verdict: (typeof VERDICTS)[number];
  proposal: { levelMinutes: number; end: Window } | null;
}

/** Every time here is wall time. */
export interface Forecast {
  end: Window;
  levelsRunOutAtMs: number | null;
  closing: Closing | null;
}

function judge(atMs: number, end: Window, shorter: NonNullable<Closing["proposal"]>[]): Closing {
  if (end.latest <= atMs) return { atMs, verdict: "fits", proposal: null };
  const safe = shorter.find((option) => option.end.latest <= atMs);
  if (safe) return { atMs, verdict: "shorten", proposal: safe };
  if (end.expected <= atMs) return { atMs, verdict: "tight", proposal: null };
  const likely = shorter.find((option) => option.end.expected <= atMs);
  if (likely) return { atMs, verdict: "shorten", proposal: likely };
  return {
    atMs,
    verdict: "out_of_reach",
    proposal: shorter.findLast((option) => option.end.expected < end.expected) ?? null,
  };
}

/** Null once it is over, until two have bought in, and for a format that ends otherwise. A paused clock is taken to resume now. */
export function forecast(
  tournament: Tournament,
  learning: Learning,
  closingTime: string | null,
  { nowMs, wallMs }: Pick<Context, "nowMs" | "wallMs">,
): Forecast | null {
  const { stage, settings, chipsInPlay, timeZone } = tournament;
  const field = {
    chips: chipsInPlay,
    players: countPlayers(tournament),
    playersLeft: countActive(tournament) + alternates(tournament).length,
  };
  if (!rulesOf(tournament).isOneSitting) return null;
  if (isOver(tournament) || field.players < 2 || field.chips <= 0) return null;

  const clock = readClock(tournament, nowMs);
  const dueMs = stage === "registration" && settings.startsAt ? Date.parse(settings.startsAt) : wallMs;
  const fromMs = Math.max(wallMs, dueMs);
  const left = timeLeft(settings.levels, field, learning, clock);
  const end = windowOf(left, fromMs);
  const endWith = (levels: Level[]): Window =>
    windowOf(timeLeft(levels, field, learning, clock.state === "idle" ? undefined : clock), fromMs);

  function closingAt(timeOfDay: string): Closing {
    const atMs = nextTimeOfDay(timeOfDay, fromMs - Math.min(clock.elapsedMs, OVERRUN_MS), timeZone);
    if (atMs <= fromMs) return { atMs, verdict: "passed", proposal: null };
    const shorter = SENSIBLE_MINUTES.flatMap((levelMinutes) => {
      const cuts = cutsTo(settings.levels, clock, levelMinutes);
      return cuts.length > 0 ? [{ levelMinutes, end: endWith(withCuts(settings.levels, cuts)) }] : [];
    });
    return judge(atMs, end, shorter);
  }

  return {
    end,
    levelsRunOutAtMs: left.levelsRunOutMs === null ? null : fromMs + left.levelsRunOutMs,
    closing: closingTime === null ? null : closingAt(closingTime),
  };
}

/** What a completed tournament has to teach. One that ends on a break ended at the level before it. */
export function finishOf(tournament: Tournament): Finish {
  const { settings, clock, chipsInPlay } = tournament;
  const played = settings.levels.slice(0, clock.position + 1);
  const level = played.findLast((row) => row.levelType === "round") ?? levelAt(settings.levels, Infinity);
  return {
    ...stakesOf(level),
    chips: chipsInPlay,
    levelSeconds: level.durationSeconds,
    entries: countStanding(tournament),
    elapsedMs: Math.round(clock.elapsedMs),
  };
}
