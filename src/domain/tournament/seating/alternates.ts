import { refuse } from "../../refusal.ts";
import { alternates, findEntry, flightField, nextTicket } from "../entries/field.ts";
import { chipsBought } from "../entries/sale.ts";
import type { FloorState } from "../floor/state.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import type { Context, Entry, Tournament } from "../state.ts";
import { findSeat } from "./draw.ts";
import type { SeatingEvent } from "./events.ts";

interface Which {
  /** Left out, it is whoever is next. */
  entryId?: string | undefined;
}

const isCalled = ({ ticket }: Entry): boolean => typeof ticket?.calledAtMs === "number";

function findWaiting(tournament: Tournament, entryId: string | undefined): Entry {
  requireUnfinished(tournament);
  if (entryId === undefined)
    return alternates(tournament)[0] ?? refuse("no_alternates", "Nobody is waiting for a seat.");
  const entry = findEntry(tournament, entryId);
  if (entry.status !== "alternate")
    refuse("not_waiting", "{player} is not waiting for a seat.", {
      playerId: entry.playerId,
      blockedBy: entry.status === "active" ? entry.seatedBy : undefined,
    });
  return entry;
}

/** Nobody gets ahead of someone who has yet to be called. */
function requireTurn(tournament: Tournament, entry: Entry): void {
  const queue = alternates(tournament);
  const ahead = queue.slice(0, queue.indexOf(entry)).find((other) => !isCalled(other));
  if (ahead)
    refuse("not_their_turn", "{player} is ahead in the queue. Call or skip them first.", {
      playerId: ahead.playerId,
    });
}

function callAlternate(tournament: Tournament, { entryId }: Which, { wallMs }: Context): SeatingEvent[] {
  const entry = findWaiting(
    tournament,
    entryId ?? alternates(tournament).find((each) => !isCalled(each))?.id,
  );
  requireTurn(tournament, entry);
  return [{ type: "alternateCalled", entryId: entry.id, atMs: wallMs }];
}

function skipAlternate(tournament: Tournament, { entryId }: Which, { actionId }: Context): SeatingEvent[] {
  const { id, ticket } = findWaiting(tournament, entryId);
  return [
    {
      type: "alternateSkipped",
      actionId,
      entryId: id,
      fromTurn: ticket?.turn ?? 0,
      turn: nextTicket(flightField(tournament)).turn,
    },
  ];
}

export function undoSkip(
  tournament: Tournament,
  { actionId: undoes, entryId, turn, calledAtMs }: FloorState["skips"][number],
  { actionId }: Context,
): SeatingEvent[] {
  const { playerId } = findWaiting(tournament, entryId);
  const blockedBy = tournament.skips.findLast((skip) => skip.entryId === entryId)?.actionId;
  if (blockedBy !== undoes)
    refuse("undo_blocked", "{player} has since been skipped again. Undo that first.", {
      playerId,
      blockedBy,
    });
  return [{ type: "skipUndone", actionId, undoes, entryId, turn, calledAtMs }];
}

function seatAlternate(tournament: Tournament, { entryId }: Which, context: Context): SeatingEvent[] {
  const entry = findWaiting(tournament, entryId);
  requireTurn(tournament, entry);
  const { seat, opening } = findSeat(tournament, context);
  if (!seat) refuse("no_free_seat", "Every seat is taken. Open another table, or wait for a bust.");
  return [
    ...opening,
    {
      type: "alternateSeated",
      actionId: context.actionId,
      entryId: entry.id,
      seat,
      chipChange: chipsBought(tournament, entry.id),
    },
  ];
}

/** How long a seat has taken to come free so far tonight, or in this flight. Null until three have. */
export function msPerSeat(tournament: Tournament, elapsedMs: number): number | null {
  const freed = flightField(tournament).entries.filter(({ status }) => status === "busted").length;
  return freed < 3 ? null : Math.round(elapsedMs / freed);
}

export const alternateCommands = { callAlternate, skipAlternate, seatAlternate };
