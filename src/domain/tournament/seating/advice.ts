// What the floor does with a proposal: takes it, or waves it away.
import { refuse, refuseField } from "../../refusal.ts";
import { countActive } from "../entries/census.ts";
import { findSeated } from "../entries/field.ts";
import type { Dismissal } from "../floor/state.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import { mayEmpty, proposeBalance } from "./balance.ts";
import { moved, type SeatingEvent } from "./events.ts";
import { requireSeat, requireUnlocked } from "./guards.ts";
import { moverRule, seatToFill } from "./movers.ts";
import { leadsBy, moveIdOf } from "./plan.ts";
import { findGame, games, roomAt, type SeatedTable } from "./tables.ts";

function refuseStale(): never {
  refuse("move_stale", "The tables have changed, and that move is no longer needed. Look at the new advice.");
}

/** A bust across the room may change the plan while a player walks over. Their move holds if it still helps. */
function standingMove(
  tournament: Tournament,
  moveId: string,
  nowMs: number,
): { proposedId: string; giver: SeatedTable; taker: SeatedTable } {
  const [entryNumber = 0, from, to] = moveId.split("-").map(Number);
  const [giver, taker] = [from, to].map((number) =>
    games(tournament).find(({ table }) => table.number === number),
  );
  const proposed = tournament.entries[entryNumber - 1];
  if (!giver || !taker || proposed?.seat?.tableId !== giver.table.id) refuseStale();
  if (moveId !== moveIdOf(entryNumber, giver.table, taker.table)) refuseStale();
  const isPlanned = proposeBalance(tournament, nowMs).moves.some(({ id }) => id === moveId);
  const endsPlayingAlone =
    giver !== taker && giver.players.size === 1 && roomAt(taker) > 0 && mayEmpty(tournament);
  if (!isPlanned && !endsPlayingAlone && !leadsBy(tournament, giver, taker)) refuseStale();
  return { proposedId: proposed.id, giver, taker };
}

export interface AcceptMove {
  moveId: string;
  /** Who really moved and where they sat, when that is not as proposed. */
  entryId?: string | undefined;
  seat?: number | undefined;
}

function acceptMove(
  tournament: Tournament,
  { moveId, entryId, seat }: AcceptMove,
  context: Context,
): SeatingEvent[] {
  requireUnfinished(tournament);
  const { proposedId, giver, taker } = standingMove(tournament, moveId, context.nowMs);
  const mover = findSeated(tournament, entryId ?? proposedId);
  if (mover.seat.tableId !== giver.table.id)
    refuseField("entryId", `The player who moves must come from ${giver.table.name}.`);
  requireUnlocked(tournament, mover.id);
  const to = {
    tableId: taker.table.id,
    number: seat ?? seatToFill(tournament, moverRule(tournament), taker) ?? 0,
  };
  requireSeat(tournament, to);
  return [moved(tournament, "balance", [{ entryId: mover.id, from: mover.seat, to }], context)];
}

/** `adviceId` is a move's id, "break" or "redraw". */
function dismiss(
  tournament: Tournament,
  { adviceId }: { adviceId: string },
  { nowMs }: Context,
): SeatingEvent[] {
  requireUnfinished(tournament);
  const { moves, tableToBreak, redraw } = proposeBalance(tournament, nowMs, [adviceId]);
  const hands = tournament.hands.length;
  const tableId = moves.find(({ id }) => id === adviceId)?.to.tableId;
  let dismissal: Dismissal;
  if (tableId)
    dismissal = { kind: "move", tableId, entryIds: [...findGame(tournament, tableId).players.values()] };
  else if (adviceId === "break" && tableToBreak)
    dismissal = { kind: "break", players: countActive(tournament), hands };
  else if (adviceId === "redraw" && redraw) dismissal = { kind: "redraw", at: redraw.at };
  else refuseStale();
  return [{ type: "dismissed", dismissal }];
}

export const adviceCommands = { acceptMove, dismiss };
