import { findById } from "../../lists.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import type { Move, Reseating, Tournament } from "../state.ts";
import type { SeatingEvent } from "./events.ts";
import { isSameSeat } from "./tables.ts";

/** The moves that the room should still be told of, the latest first: not yet done, and not overtaken. */
export function pendingMoves({
  reseatings,
  entries,
  stage,
}: Tournament): (Move & Omit<Reseating, "moves" | "redraw">)[] {
  const open = reseatings.filter(({ isDone }) => !isDone);
  if (open.length === 0 || stage === "completed" || stage === "cancelled") return [];
  return open.toReversed().flatMap(({ moves, actionId, cause, atMs, isDone }) =>
    moves
      .filter(({ entryId, to }) => {
        const entry = findById(entries, entryId);
        return entry?.seatedBy === actionId && isSameSeat(entry.seat, to);
      })
      .map((move) => ({ ...move, actionId, cause, atMs, isDone })),
  );
}

/** The pending moves that take a player anywhere: a redraw also records those who keep their seat. */
export function seatChanges(tournament: Tournament): ReturnType<typeof pendingMoves> {
  return pendingMoves(tournament).filter(({ from, to }) => !isSameSeat(from, to));
}

/** One action's moves, or with none all of them. */
export function finishMoves(
  tournament: Tournament,
  { actionId }: { actionId?: string | undefined },
): SeatingEvent[] {
  requireUnfinished(tournament);
  const actionIds = tournament.reseatings
    .filter((each) => !each.isDone && (actionId ?? each.actionId) === each.actionId)
    .map((each) => each.actionId);
  return actionIds.length > 0 ? [{ type: "movesDone", actionIds }] : [];
}
