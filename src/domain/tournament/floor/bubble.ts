import { refuse } from "../../refusal.ts";
import { countStillIn } from "../entries/census.ts";
import { isFieldOpen } from "../entries/registration.ts";
import { rulesOf } from "../formats/rules.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import { payouts } from "../payouts/pool.ts";
import { findGame, games } from "../seating/tables.ts";
import type { Context, Tournament } from "../state.ts";
import type { FloorEvent } from "./events.ts";

/** `counting`: by the books the bubble has burst, and the room waits for a head count to bear that out. */
export const BUBBLE_STAGES = ["far", "near", "counting", "inTheMoney"] as const;

export interface Bubble {
  stage: (typeof BUBBLE_STAGES)[number];
  /** Players who must still go out before everyone left is paid. */
  toGo: number;
}

function toTheMoney(tournament: Tournament): number {
  const places = rulesOf(tournament).bubblePlaces(tournament, payouts(tournament).length);
  return Math.max(0, countStillIn(tournament) - places);
}

/** Near enough for one deal, with a bust at each table, to burst it. */
const isNear = (tournament: Tournament): boolean =>
  toTheMoney(tournament) <= Math.max(2, games(tournament).length);

function isBorneOut(tournament: Tournament): boolean {
  const { headCount, settings, isMoneyAnnounced } = tournament;
  if (!settings.seating.waitsForHeadCount || isMoneyAnnounced) return true;
  return games(tournament).every(({ table }) => {
    const count = headCount?.[table.id];
    return count !== undefined && count.isNearBubble && count.heads === count.expected;
  });
}

/** Null while the field can still grow, and with it the places paid, and while tables play apart. */
export function bubbleOf(tournament: Tournament, nowMs: number): Bubble | null {
  if (tournament.stage !== "playing" || isFieldOpen(tournament, nowMs)) return null;
  if (!rulesOf(tournament).isOneGame(tournament)) return null;
  const toGo = toTheMoney(tournament);
  if (toGo > 0) return { stage: isNear(tournament) ? "near" : "far", toGo };
  return { stage: isBorneOut(tournament) ? "inTheMoney" : "counting", toGo };
}

const isInTheMoney = (tournament: Tournament, nowMs: number): boolean =>
  bubbleOf(tournament, nowMs)?.stage === "inTheMoney";

function startHeadCount(tournament: Tournament, _: object, { nowMs }: Context): FloorEvent[] {
  requirePlaying(tournament);
  return [{ type: "headCountStarted", isMoneyAnnounced: isInTheMoney(tournament, nowMs) }];
}

function countHeads(
  tournament: Tournament,
  { tableId, heads }: { tableId: string; heads: number },
): FloorEvent[] {
  requirePlaying(tournament);
  const expected = findGame(tournament, tableId).players.size;
  return [{ type: "headsCounted", tableId, heads, expected, isNearBubble: isNear(tournament) }];
}

function dropHeadCount(tournament: Tournament, _: object, { nowMs }: Context): FloorEvent[] {
  requirePlaying(tournament);
  if (!tournament.headCount)
    refuse("no_head_count", "No head count is under way. Start one on the Floor page.");
  return [{ type: "headCountDropped", isMoneyAnnounced: isInTheMoney(tournament, nowMs) }];
}

export const headCountCommands = { startHeadCount, countHeads, dropHeadCount };
