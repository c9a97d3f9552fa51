import type { PublicFloor, StaffFloor } from "#contract/floor.ts";
import { alternates } from "#domain/tournament/entries/field.ts";
import { bubbleOf } from "#domain/tournament/floor/bubble.ts";
import { runningPenalties } from "#domain/tournament/floor/penalties.ts";
import { pendingMoves } from "#domain/tournament/seating/pending.ts";
import { games } from "#domain/tournament/seating/tables.ts";
import type { Tournament } from "#domain/tournament/state.ts";

export function publicFloor(tournament: Tournament, nowMs: number): PublicFloor {
  const { handForHand } = tournament;
  const tickets = alternates(tournament).flatMap(({ ticket }) => ticket ?? []);
  const numbers = (isCalled: boolean): number[] =>
    tickets.filter(({ calledAtMs }) => (calledAtMs !== null) === isCalled).map(({ number }) => number);
  return {
    bubble: bubbleOf(tournament, nowMs),
    handForHand: handForHand && { hand: handForHand.hand },
    alternatesCalled: numbers(true).slice(0, 5),
    alternatesNext: numbers(false).slice(0, 3),
  };
}

export function staffFloor(tournament: Tournament): StaffFloor {
  const { handForHand, headCount, hands } = tournament;
  const tables = (handForHand || headCount ? games(tournament) : []).map(({ table, players }) => ({
    tableId: table.id,
    name: table.name,
    players: players.size,
  }));
  return {
    handForHand: handForHand && {
      hand: handForHand.hand,
      busts: hands
        .filter(({ dealId }) => dealId === handForHand.dealId)
        .flatMap(({ actionId, busts }) =>
          busts.map(({ entryId, seat, by, stack, rebuyId }) => ({
            actionId,
            entryId,
            tableId: seat.tableId,
            by: [...by],
            stack,
            didRebuy: rebuyId !== undefined,
          })),
        ),
      tables: tables.map((table) => ({ ...table, isDone: handForHand.tablesDone.includes(table.tableId) })),
    },
    headCount:
      headCount &&
      tables.map((table) => {
        const count = headCount[table.tableId];
        return {
          ...table,
          heads: count?.heads ?? null,
          difference: count ? count.heads - count.expected : 0,
          isEarly: count?.isNearBubble === false,
        };
      }),
    pendingMoves: pendingMoves(tournament).length,
    penaltiesRunning: runningPenalties(tournament).length,
  };
}
