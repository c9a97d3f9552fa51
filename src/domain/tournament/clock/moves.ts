// Moves by hand. None of them changes the time that the clock has run, or, in ordinary play, whether it runs.
import { refuse, refuseField } from "../../refusal.ts";
import { isSameJson } from "../../same.ts";
import { MAX_LEVEL_SECONDS } from "../../structures/levels.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import {
  advance,
  durationMsAt,
  isOnBreak,
  levelNumberAt,
  playPosition,
  positionOfLevel,
  type Anchor,
  type Timed,
} from "./arithmetic.ts";
import type { Arrival, ClockEvent, ClockMove } from "./events.ts";
import { readClock } from "./reading.ts";
import { positionAfter, positionBefore, rowInWords } from "./rows.ts";

type Levels = readonly Timed[];

export interface From {
  /** The position that the operator was looking at. */
  fromPosition?: number | undefined;
}

/** Hand-for-hand it is not the director who stopped the clock, so a break that they go to runs. */
function arrivalAt({ handForHand, settings: { levels } }: Tournament, from: Anchor, to: Anchor): Arrival {
  const isBreak = isOnBreak(to, levels);
  const state = handForHand && isBreak && !isOnBreak(from, levels) ? "running" : to.state;
  return { clock: { ...to, state }, level: levelNumberAt(levels, to.position), isBreak };
}

function requireMovable(tournament: Tournament): void {
  requirePlaying(tournament);
  if (tournament.interruption)
    refuse("clock_interrupted", "The clock stopped by itself. First say whether play went on meanwhile.");
}

/** Who moved the clock off a position, unless it was time itself. */
function movedBy({ lastClockMove, settings }: Tournament, now: Anchor, position: number): string | undefined {
  if (!lastClockMove) return undefined;
  const { from, actionId } = lastClockMove;
  const untouched = advance(from, settings.levels, now.elapsedMs - from.elapsedMs);
  return untouched.position === position ? actionId : undefined;
}

/** Makes a command of a function that says where the clock goes. */
function moving<Fields extends object>(
  plan: (clock: Anchor, levels: Levels, fields: Fields) => [ClockMove, Anchor],
): (tournament: Tournament, fields: Fields & From, context: Context) => ClockEvent[] {
  return (tournament, fields, { nowMs, actionId }) => {
    requireMovable(tournament);
    const { levels } = tournament.settings;
    const from = readClock(tournament, nowMs);
    if (fields.fromPosition !== undefined && fields.fromPosition !== from.position) {
      refuse("clock_moved", `The clock has already moved to ${rowInWords(from, levels)}.`, {
        blockedBy: movedBy(tournament, from, fields.fromPosition),
      });
    }
    const [move, clock] = plan(from, levels, fields);
    return [{ type: "clockMoved", actionId, move, from, ...arrivalAt(tournament, from, clock) }];
  };
}

function startOf(clock: Anchor, levels: Levels, position: number): Anchor {
  return { ...clock, position, remainingMs: durationMsAt(levels, position), extraBreakMs: 0 };
}

/** Time is set on whichever is counting: an unscheduled break, or else the row. */
function withTimeLeft(clock: Anchor, ms: number): Anchor {
  if (ms > MAX_LEVEL_SECONDS * 1000) refuseField("seconds", "The timer holds at most 24 hours.");
  return clock.extraBreakMs > 0 ? { ...clock, extraBreakMs: Math.max(0, ms) } : { ...clock, remainingMs: ms };
}

const nextLevel = moving((clock, levels) => {
  const position =
    positionAfter(levels, clock.position) ??
    refuse("last_level", "This is the last level. Add more in the tournament's settings.");
  return [{ kind: "next" }, startOf(clock, levels, position)];
});

const previousLevel = moving((clock, levels) => {
  const position =
    positionBefore(levels, clock.position) ?? refuse("first_level", "There is nothing before this level.");
  return [{ kind: "previous" }, startOf(clock, levels, position)];
});

const jumpToLevel = moving<{ level?: number | undefined; position?: number | undefined }>(
  (clock, levels, { level, position }) => {
    if ((level === undefined) === (position === undefined))
      refuseField("level", "Give either a level's number or a position.");
    const target = position ?? positionOfLevel(levels, level ?? 0);
    if (!levels[target]) {
      if (level === undefined) refuseField("position", `Positions run from 0 to ${levels.length - 1}.`);
      refuseField("level", `The levels run from 1 to ${levelNumberAt(levels, levels.length)}.`);
    }
    return [{ kind: "jump" }, startOf(clock, levels, target)];
  },
);

const addTime = moving<{ seconds: number }>((clock, levels, { seconds }) => [
  { kind: "addTime", seconds },
  // Advancing by nothing carries a deduction on into the rows that follow.
  advance(withTimeLeft(clock, (clock.extraBreakMs || clock.remainingMs) + seconds * 1000), levels, 0),
]);

const setTime = moving<{ seconds: number }>((clock, _, { seconds }) => [
  { kind: "setTime", seconds },
  withTimeLeft(clock, seconds * 1000),
]);

const startBreak = moving<{ minutes: number }>((clock, levels, { minutes }) => {
  if (isOnBreak(clock, levels))
    refuse("already_on_break", "The players are already on a break. Add time to make it longer.");
  return [
    { kind: "startBreak", seconds: minutes * 60 },
    { ...clock, extraBreakMs: minutes * 60_000 },
  ];
});

const endBreak = moving((clock, levels) => {
  if (!isOnBreak(clock, levels)) refuse("not_on_break", "The break is already over.");
  const position = playPosition(levels, clock.position);
  return [
    { kind: "endBreak" },
    position === clock.position ? { ...clock, extraBreakMs: 0 } : startOf(clock, levels, position),
  ];
});

/** Puts the clock where it would be by now, had its latest move not been made. */
function undoClockMove(
  tournament: Tournament,
  { actionId: undoes }: { actionId: string },
  { nowMs, actionId }: Context,
): ClockEvent[] {
  requireMovable(tournament);
  const { lastClockMove: last, settings, undone } = tournament;
  if (Object.hasOwn(undone, undoes))
    refuse("already_undone", "That has already been undone.", { blockedBy: undone[undoes] });
  if (last?.actionId !== undoes)
    refuse(
      "not_last_clock_move",
      "Only the clock's latest move can be undone. Move the clock by hand instead.",
      {
        blockedBy: last?.actionId,
      },
    );
  if (!isSameJson(last.levels, settings.levels))
    refuse("levels_edited", "The levels have been edited since. Move the clock by hand instead.");
  const from = readClock(tournament, nowMs);
  const { state, serverTimeMs, elapsedMs } = from;
  const untouched = advance(last.from, settings.levels, elapsedMs - last.from.elapsedMs);
  const clock = { ...untouched, state, serverTimeMs };
  return [{ type: "clockMoveUndone", actionId, undoes, ...arrivalAt(tournament, from, clock) }];
}

export const moveCommands = {
  nextLevel,
  previousLevel,
  jumpToLevel,
  addTime,
  setTime,
  startBreak,
  endBreak,
  undoClockMove,
};
