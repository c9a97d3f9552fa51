import type { TournamentEvent } from "../evolve.ts";
import { isOver } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import { undoClose } from "./flights/close.ts";
import { currentDay } from "./flights/days.ts";
import { undoDay } from "./flights/open.ts";
import { undoStop } from "./flights/stop.ts";
import { rewind } from "./restarts/rewind.ts";
import { restoreTicket } from "./satellite/tickets.ts";

/** Null for an action that is not a format's own. */
export function undoFormatAction(
  tournament: Tournament,
  actionId: string,
  context: Context,
): TournamentEvent[] | null {
  const ticket = tournament.seatTickets.find(({ cashedBy }) => cashedBy === actionId);
  if (ticket) return restoreTicket(ticket, actionId, context);
  if (currentDay(tournament).stop?.actionId === actionId) return undoStop(tournament, actionId, context);
  const restart = tournament.restarts.at(-1);
  if (restart?.actionId !== actionId) return null;
  if (restart.kind === "round")
    return [
      { type: "roundUndone", number: tournament.rounds.length, ...rewind(tournament, restart, context) },
    ];
  return (restart.kind === "close" ? undoClose : undoDay)(tournament, restart, context);
}

/** Steps are undone in the reverse of their order. */
export function lastStep(tournament: Tournament): string | null {
  const { stop, close } = currentDay(tournament);
  return isOver(tournament)
    ? null
    : (((close ? null : stop) ?? tournament.restarts.at(-1))?.actionId ?? null);
}

export function undoableFormatActions(tournament: Tournament): string[] {
  return [...tournament.seatTickets.map(({ cashedBy }) => cashedBy), lastStep(tournament)].filter(
    (id) => id !== null,
  );
}
