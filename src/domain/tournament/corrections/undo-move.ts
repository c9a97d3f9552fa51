import { refuse } from "../../refusal.ts";
import { findEntry } from "../entries/field.ts";
import { evolve, type TournamentEvent } from "../evolve.ts";
import { isLost, standInFor } from "../seating/room.ts";
import { findTable, isSameSeat, isUsable } from "../seating/tables.ts";
import type { Button, Context, Move, Reseating, Tournament } from "../state.ts";

/** A redraw's buttons go back, and the chairs that it added go too, unless somebody else needs one. */
function tablesAsBefore(
  tournament: Tournament,
  { actionId: undoes, redraw }: Reseating,
  moves: readonly Move[],
  { actionId }: Context,
): { shrinking: TournamentEvent[]; buttons: Record<string, Button> } {
  const shrinking: TournamentEvent[] = [];
  const buttons: Record<string, Button> = {};
  for (const { id: tableId, seats, button, blinds } of redraw?.tablesBefore ?? []) {
    const { name, blockedSeats, changedBy, seats: seatsNow } = findTable(tournament, tableId);
    const isNeeded = tournament.entries.some(
      ({ id, seat }) =>
        seat?.tableId === tableId && seat.number > seats && !moves.some(({ entryId }) => entryId === id),
    );
    if (changedBy === undoes && !isNeeded)
      shrinking.push({ type: "tableChanged", actionId, tableId, name, seats, blockedSeats });
    if (seatsNow >= seats) buttons[tableId] = { button, blinds };
  }
  return { shrinking, buttons };
}

/** Sends back everyone who is still in, opening again each table that was closed, or another if it has gone. */
export function undoMove(tournament: Tournament, reseating: Reseating, context: Context): TournamentEvent[] {
  const moves = reseating.moves
    .filter(({ entryId }) => findEntry(tournament, entryId).status === "active")
    .map(({ entryId, from, to }) => ({ entryId, from: to, to: from }));
  if (moves.length === 0) refuse("nothing_to_undo", "Nobody who moved is still in.");

  for (const { entryId, from, to } of moves) {
    const { playerId, seat, seatedBy } = findEntry(tournament, entryId);
    if (!isSameSeat(seat, from)) {
      refuse("undo_blocked", "{player} has changed seats since. Move them by hand instead.", {
        playerId,
        blockedBy: seatedBy,
      });
    }
    const table = findTable(tournament, to.tableId);
    if (!isUsable(table, to.number))
      refuse("undo_blocked", "{player}'s old seat can no longer be used. Move them by hand instead.", {
        playerId,
        blockedBy: table.changedBy,
      });
    const sitter = tournament.entries.find((entry) => isSameSeat(entry.seat, to));
    if (sitter && !moves.some((move) => move.entryId === sitter.id)) {
      refuse("undo_blocked", "{player} now has the old seat. Move them first.", {
        playerId: sitter.playerId,
        blockedBy: sitter.seatedBy,
      });
    }
  }

  const events: TournamentEvent[] = [];
  const standIns = new Map<string, string>();
  const olds = [...new Set(moves.map(({ to }) => to.tableId))].map((id) => findTable(tournament, id));
  // Tables that are still free open first, so that none of them is taken as a stand-in.
  for (const old of olds.toSorted((a, b) => Number(isLost(a, context)) - Number(isLost(b, context)))) {
    if (old.isOpen) continue;
    const table = isLost(old, context)
      ? standInFor(events.reduce(evolve, tournament), old, context)
      : { ...old, isOpen: true };
    standIns.set(old.id, table.id);
    events.push({ type: "tableOpened", table });
  }
  const { shrinking, buttons } = tablesAsBefore(tournament, reseating, moves, context);
  return [
    ...events,
    ...shrinking,
    {
      type: "moveUndone",
      actionId: context.actionId,
      undoes: reseating.actionId,
      buttons,
      moves: moves.map(({ to, ...move }) => ({
        ...move,
        to: { ...to, tableId: standIns.get(to.tableId) ?? to.tableId },
      })),
    },
  ];
}
