import { refuse } from "../../refusal.ts";
import { findSeated } from "../entries/field.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import type { Context, Seat, Tournament } from "../state.ts";
import { moved, type SeatingEvent } from "./events.ts";
import { requireSeat } from "./guards.ts";
import { isSameSeat } from "./tables.ts";

export interface MovePlayer {
  entryId: string;
  to: Seat;
  /** Who sits there now, and takes the mover's seat. */
  swapWith?: string | undefined;
}

/** By hand, so a lock is no bar: it goes with the player. */
function movePlayer(
  tournament: Tournament,
  { entryId, to, swapWith }: MovePlayer,
  context: Context,
): SeatingEvent[] {
  requireUnfinished(tournament);
  const { seat: from, playerId, seatedBy } = findSeated(tournament, entryId);
  if (isSameSeat(from, to))
    refuse("already_there", "{player} already has that seat.", { playerId, blockedBy: seatedBy });
  requireSeat(tournament, to, swapWith);
  const move = { entryId, from, to: { tableId: to.tableId, number: to.number } };
  if (swapWith === undefined) return [moved(tournament, "byHand", [move], context)];
  return [moved(tournament, "swap", [move, { entryId: swapWith, from: move.to, to: from }], context)];
}

function lockSeat(
  tournament: Tournament,
  { entryId, isLocked }: { entryId: string; isLocked: boolean },
): SeatingEvent[] {
  requireUnfinished(tournament);
  return findSeated(tournament, entryId).isLocked === isLocked
    ? []
    : [{ type: "lockSet", entryId, isLocked }];
}

export const byHandCommands = { movePlayer, lockSeat };
