import { patchById } from "../../lists.ts";
import { refuse } from "../../refusal.ts";
import { buyInOf, entriesOf, findEntry, flightField } from "../entries/field.ts";
import { salesOf } from "../entries/involvement.ts";
import { evolve, type TournamentEvent } from "../evolve.ts";
import { rulesOf } from "../formats/rules.ts";
import { drawSeat, findSeat, type FoundSeat } from "../seating/draw.ts";
import { findGame, findTable, isFree, isSameSeat } from "../seating/tables.ts";
import type { Bust, Context, Seat, Tournament } from "../state.ts";
import type { Reinstatement } from "./events.ts";

/** An entry cannot come back once its player has a later one. */
export function requireNoReentry(tournament: Tournament, entryId: string, code = "undo_blocked"): void {
  const { playerId, number } = findEntry(tournament, entryId);
  const later = entriesOf(flightField(tournament), playerId).find((entry) => entry.number > number);
  if (later)
    refuse(code, "{player} has since re-entered. Undo that first.", {
      playerId,
      blockedBy: buyInOf(tournament, later.id),
    });
}

function isOldSeatFree(tournament: Tournament, { seat }: Bust): boolean {
  return (
    findTable(tournament, seat.tableId).isOpen && isFree(findGame(tournament, seat.tableId), seat.number)
  );
}

function seatElsewhere(tournament: Tournament, { entryId }: Bust, context: Context): FoundSeat {
  const tableId = rulesOf(tournament).tableOf(tournament, entryId);
  if (tableId === null) return findSeat(tournament, context, true);
  const game = findGame(tournament, tableId);
  const seat = drawSeat([game], context.random);
  return {
    seat: seat ?? refuse("no_free_seat", `${game.table.name} needs another seat first.`),
    opening: [],
  };
}

/** Seats for players who come back in. Later moves stand: each gets the old seat if it is free, else a draw. */
export function reseat(
  tournament: Tournament,
  busts: readonly Bust[],
  context: Context,
): { opening: TournamentEvent[]; reinstated: Reinstatement[] } {
  const opening: TournamentEvent[] = [];
  const reinstated: Reinstatement[] = [];
  let room = tournament;
  // Old seats first, so that a draw never takes one of them.
  for (const bust of busts.toSorted(
    (a, b) => Number(isOldSeatFree(tournament, b)) - Number(isOldSeatFree(tournament, a)),
  )) {
    // They must sit somewhere, even if a table has to open for them.
    const found = isOldSeatFree(room, bust)
      ? { seat: bust.seat, opening: [] }
      : seatElsewhere(room, bust, context);
    const seat = found.seat as Seat;
    opening.push(...found.opening);
    reinstated.push({ entryId: bust.entryId, seat, isDrawn: !isSameSeat(seat, bust.seat) });
    room = found.opening.reduce(evolve, room);
    room = { ...room, entries: patchById(room.entries, bust.entryId, { seat }) };
  }
  return { opening, reinstated };
}

/** For busts that a correction says never happened. A rebuy made with the hand itself goes with it. */
export function requireRetractable(tournament: Tournament, busts: readonly Bust[], alongWith?: string): void {
  for (const { entryId, rebuyId } of busts) {
    const rebuy = salesOf(tournament, entryId).find(({ id }) => id === rebuyId);
    if (!rebuy) requireNoReentry(tournament, entryId);
    else if (rebuy.actionId !== alongWith) {
      const { playerId } = findEntry(tournament, entryId);
      refuse("undo_blocked", "{player} has since rebought. Undo that first.", {
        playerId,
        blockedBy: rebuy.actionId,
      });
    }
  }
}
