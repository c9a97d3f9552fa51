import type { DeepReadonly } from "#contract/declare.ts";
import type { BalanceView, MoveView, TableView } from "#contract/seating.ts";
import { alternates, findEntry } from "#domain/tournament/entries/field.ts";
import { isOver } from "#domain/tournament/lifecycle/stage.ts";
import { proposeBalance } from "#domain/tournament/seating/balance.ts";
import { blindsOf } from "#domain/tournament/seating/blinds.ts";
import { moverRule } from "#domain/tournament/seating/movers.ts";
import { findTable, roomAt, seatedTables } from "#domain/tournament/seating/tables.ts";
import type { Move, Table, Tournament } from "#domain/tournament/state.ts";
import type { Dependencies } from "../dependencies.ts";

const CLAIM_MS = 5 * 60_000;

export interface SeatingViews {
  move: (tournament: Tournament, move: Move) => MoveView;
  balance: (tournament: Tournament) => BalanceView;
  /** A word between staff and no record, so it is held in memory alone. */
  claim: (tournamentId: string, moveId: string, operatorId: string) => void;
  /** With an operator, only if the claim is theirs. */
  release: (tournamentId: string, moveId: string, operatorId?: string) => void;
}

/** Made once for a page of tables. */
export function tableIn(tournament: Tournament): (table: Table) => DeepReadonly<TableView> {
  const seated = new Map(seatedTables(tournament).map((game) => [game.table.id, game]));
  return ({ id, name, seats, blockedSeats, button, isOpen, roomTableId }) => {
    const game = seated.get(id);
    const blinds = game && button !== null && game.players.size > 1 ? blindsOf(game) : null;
    return { id, name, seats, blockedSeats, button, blinds, isOpen, roomTableId };
  };
}

export function createSeatingViews({ players, operators, time }: Dependencies): SeatingViews {
  const claims = new Map<
    string,
    { tournamentId: string; moveId: string; operatorId: string; untilMs: number }
  >();

  function handlerOf(tournamentId: string, moveId: string): string | null {
    const claim = claims.get(`${tournamentId} ${moveId}`);
    return claim && claim.untilMs > time.nowMs() ? operators.nameOf(claim.operatorId) : null;
  }

  function move(tournament: Tournament, { entryId, from, to }: Move): MoveView {
    return {
      entryId,
      name: players.nameOf(findEntry(tournament, entryId).playerId),
      fromTableId: from.tableId,
      fromTableName: findTable(tournament, from.tableId).name,
      fromSeat: from.number,
      toTableId: to.tableId,
      toTableName: findTable(tournament, to.tableId).name,
      toSeat: to.number,
    };
  }

  return {
    move,
    balance(tournament) {
      const underWay = [...claims.values()]
        .filter(({ tournamentId, untilMs }) => tournamentId === tournament.id && untilMs > time.nowMs())
        .map(({ moveId }) => moveId);
      const { moves, tableToBreak, redraw, halts } = proposeBalance(tournament, time.nowMs(), underWay);
      const waiting = isOver(tournament) ? undefined : alternates(tournament)[0];
      const canSit = waiting && seatedTables(tournament).some((table) => roomAt(table) > 0);
      return {
        moves: moves.map((proposal) => ({
          id: proposal.id,
          ...move(tournament, proposal),
          handledBy: handlerOf(tournament.id, proposal.id),
        })),
        rule: moverRule(tournament),
        halts: halts.map(({ table, behind }) => ({ tableId: table.id, name: table.name, behind })),
        redraw,
        tableToBreak: tableToBreak && { id: tableToBreak.id, name: tableToBreak.name },
        nextAlternate: canSit
          ? {
              entryId: waiting.id,
              name: players.nameOf(waiting.playerId),
              number: waiting.ticket?.number ?? 0,
            }
          : null,
      };
    },
    claim(tournamentId, moveId, operatorId) {
      for (const [key, { untilMs }] of claims) if (untilMs <= time.nowMs()) claims.delete(key);
      claims.set(`${tournamentId} ${moveId}`, {
        tournamentId,
        moveId,
        operatorId,
        untilMs: time.nowMs() + CLAIM_MS,
      });
    },
    release(tournamentId, moveId, operatorId) {
      const key = `${tournamentId} ${moveId}`;
      if (operatorId === undefined || claims.get(key)?.operatorId === operatorId) claims.delete(key);
    },
  };
}
