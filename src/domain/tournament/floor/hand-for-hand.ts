// The clock stands still, and a fixed time comes off for each hand. Only a break runs by itself.
import { refuse } from "../../refusal.ts";
import { advance, isOnBreak, levelNumberAt, msUntilPosition, nextPosition } from "../clock/arithmetic.ts";
import { readClock } from "../clock/reading.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import { findGame } from "../seating/tables.ts";
import type { Context, Tournament } from "../state.ts";
import type { FloorEvent } from "./events.ts";
import type { HandForHand } from "./state.ts";

interface OnHand {
  /** The hand that the operator was looking at. */
  hand?: number | undefined;
}

function underWay(tournament: Tournament, { hand }: OnHand = {}): HandForHand {
  requirePlaying(tournament);
  const state =
    tournament.handForHand ??
    refuse("not_hand_for_hand", "Play is not hand-for-hand. Start that on the Floor page.");
  if (hand !== undefined && hand !== state.hand)
    refuse("hand_over", `Play has already gone on to hand ${state.hand}.`, { blockedBy: state.dealId });
  return state;
}

function requireSettledClock({ interruption }: Tournament): void {
  if (interruption)
    refuse("clock_interrupted", "The clock stopped by itself. First say whether play went on meanwhile.");
}

function startHandForHand(tournament: Tournament, _: object, { actionId, nowMs }: Context): FloorEvent[] {
  requirePlaying(tournament);
  requireSettledClock(tournament);
  if (tournament.handForHand) refuse("already_hand_for_hand", "Play is already hand-for-hand.");
  const clock = readClock(tournament, nowMs);
  const started = { type: "handForHandStarted", dealId: actionId } as const;
  if (clock.state !== "running" || isOnBreak(clock, tournament.settings.levels)) return [started];
  return [started, { type: "clockHeld", clock: { ...clock, state: "paused" } }];
}

function reportTable(
  tournament: Tournament,
  { tableId, isDone = true, hand }: OnHand & { tableId: string; isDone?: boolean | undefined },
): FloorEvent[] {
  const { tablesDone } = underWay(tournament, { hand });
  findGame(tournament, tableId);
  return tablesDone.includes(tableId) === isDone ? [] : [{ type: "tableReported", tableId, isDone }];
}

/** The director says when, not the last table to report: a bust may still be on its way in. */
function nextHand(tournament: Tournament, fields: OnHand, { nowMs, actionId }: Context): FloorEvent[] {
  const { hand } = underWay(tournament, fields);
  requireSettledClock(tournament);
  const { levels, seating } = tournament.settings;
  const from = readClock(tournament, nowMs);
  if (isOnBreak(from, levels)) refuse("on_break", "The players are on a break. End it first.");
  const deductedMs = seating.handForHandSeconds * 1000;
  const nextBreak = nextPosition(levels, from.position, "break");
  const takenMs = Math.min(deductedMs, nextBreak < 0 ? Infinity : msUntilPosition(from, levels, nextBreak));
  const clock = advance(from, levels, takenMs);
  const isBreak = isOnBreak(clock, levels);
  return [
    {
      type: "handPlayed",
      hand,
      nextDealId: actionId,
      deductedMs,
      carriedMs: deductedMs - takenMs,
      clock: { ...clock, state: isBreak ? "running" : "paused" },
      level: levelNumberAt(levels, clock.position),
      isBreak,
    },
  ];
}

function endHandForHand(tournament: Tournament, _: object, { nowMs }: Context): FloorEvent[] {
  underWay(tournament);
  requireSettledClock(tournament);
  return [{ type: "handForHandEnded", clock: { ...readClock(tournament, nowMs), state: "running" } }];
}

/** Records the stop that the end of a break has brought. */
export function holdClock(tournament: Tournament, { nowMs }: Context): FloorEvent[] {
  const { handForHand, settings } = tournament;
  if (!handForHand || (tournament.clock.state !== "running" && handForHand.carriedMs === 0)) return [];
  const clock = readClock(tournament, nowMs);
  return isOnBreak(clock, settings.levels) ? [] : [{ type: "clockHeld", clock }];
}

export const handForHandCommands = { startHandForHand, reportTable, nextHand, endHandForHand };
