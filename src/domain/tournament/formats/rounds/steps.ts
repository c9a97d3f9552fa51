import { refuse } from "../../../refusal.ts";
import { findEntry, sinceRestart } from "../../entries/field.ts";
import type { Removal } from "../../floor/state.ts";
import type { Seat, Tournament } from "../../state.ts";
import { formatNames } from "../settings.ts";
import type { Steps } from "../steps.ts";
import { drawRound } from "./draw.ts";
import { isFinalRound, matchesInPlay } from "./progress.ts";

const nameOf = ({ settings }: Tournament): string => formatNames[settings.format.kind].toLowerCase();

function refuseBalancing(tournament: Tournament): never {
  refuse("no_balancing", `Nobody changes table in a ${nameOf(tournament)}: each plays down to one winner.`);
}

function requireUndrawn({ restarts: [first] }: Tournament): void {
  if (first)
    refuse("round_drawn", "The first round has been drawn. Undo the draw to let someone in.", {
      blockedBy: first.actionId,
    });
}

function refuseTopUp(tournament: Tournament): never {
  refuse("no_top_ups", `A ${nameOf(tournament)} has no rebuys or add-ons.`);
}

/** Asked after every command, so that no bust, removal or correction gets round it. */
function requireOneWinnerEach(tournament: Tournament): [] {
  const matches = matchesInPlay(tournament);
  const matchOf = new Map(matches.flatMap((match) => match.entryIds.map((entryId) => [entryId, match])));
  for (const { entryId, by } of sinceRestart(tournament, "hands")
    .flatMap(({ busts }) => busts)
    .toReversed()) {
    const stranger = by.find((other) => matchOf.get(other) !== matchOf.get(entryId));
    if (stranger)
      refuse("other_table", "{player} is playing at another table. Choose someone at the same table.", {
        playerId: findEntry(tournament, stranger).playerId,
      });
    if (matchOf.get(entryId)?.left.length === 0)
      refuse("table_won", "{player} is the last at their table, and goes on to the next round.", {
        playerId: findEntry(tournament, entryId).playerId,
      });
  }
  return [];
}

export const roundSteps: Steps = {
  guards: {
    enter: requireUndrawn,
    reopenRegistration: requireUndrawn,
    rebuy: refuseTopUp,
    addOn: refuseTopUp,
    acceptMove: refuseBalancing,
    dismiss: refuseBalancing,
    breakTable: refuseBalancing,
    redraw: refuseBalancing,
    movePlayer(tournament, { entryId, to }: { entryId: string; to: Seat }) {
      const { seat } = findEntry(tournament, entryId);
      if (seat && seat.tableId !== to.tableId) refuseBalancing(tournament);
    },
    startHandForHand(tournament) {
      if (!isFinalRound(tournament))
        refuse(
          "no_bubble",
          "Everyone out in this round wins the same, so tables need not wait for each other.",
        );
    },
    removePlayer(_, { removal }: { removal: Removal }) {
      if (removal === "forfeited")
        refuse(
          "placed_by_round",
          "Places go by round, so nobody can be placed last. Disqualify them instead.",
        );
    },
  },
  before: {
    start: (tournament, command, context) =>
      tournament.rounds.length === 0 ? drawRound(tournament, command, context) : [],
  },
  after: requireOneWinnerEach,
};
