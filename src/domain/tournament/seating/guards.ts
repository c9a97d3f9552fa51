import { refuse } from "../../refusal.ts";
import { findEntry } from "../entries/field.ts";
import type { Seat, Tournament } from "../state.ts";
import { findGame, isUsable } from "./tables.ts";

/** Refuses a seat that cannot be used, or whose sitter is not the one expected. */
export function requireSeat(tournament: Tournament, seat: Seat, sitterId?: string): void {
  const { table, players } = findGame(tournament, seat.tableId);
  if (!isUsable(table, seat.number))
    refuse("seat_unusable", `${table.name} has no seat ${seat.number} that can be used. Choose another.`);
  const actualId = players.get(seat.number);
  if (actualId === sitterId) return;
  const { playerId, seatedBy } = findEntry(tournament, actualId ?? sitterId ?? "");
  refuse(
    "seat_changed",
    actualId ? "{player} has that seat." : "{player} has left that seat. Look at the table again.",
    {
      playerId,
      blockedBy: actualId && seatedBy,
    },
  );
}

export function requireUnlocked(tournament: Tournament, entryId: string): void {
  const { isLocked, playerId } = findEntry(tournament, entryId);
  if (isLocked) refuse("player_locked", "{player} is locked to their seat. Unlock them first.", { playerId });
}
