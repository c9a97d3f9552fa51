import { refuse } from "../../refusal.ts";
import { countStanding } from "../entries/census.ts";
import { isDecided } from "../entries/registration.ts";
import type { TournamentEvent } from "../evolve.ts";
import { leaveLostTables } from "../seating/room.ts";
import type { Context, Tournament } from "../state.ts";
import { requirePlaying } from "./stage.ts";

/** `isHeld` keeps it from finishing again by itself while corrections are made. */
export function reopening(tournament: Tournament, context: Context, isHeld: boolean): TournamentEvent[] {
  return [{ type: "reopened", isHeld }, ...leaveLostTables(tournament, context)];
}

function reopen(tournament: Tournament, _: object, context: Context): TournamentEvent[] {
  if (tournament.stage !== "completed")
    refuse("not_completed", "Only a completed tournament can be reopened.");
  return reopening(tournament, context, true);
}

function finish(tournament: Tournament, _: object, { nowMs }: Context): TournamentEvent[] {
  requirePlaying(tournament);
  if (isDecided(tournament, nowMs)) return [{ type: "correctionsDone" }];
  return refuse(
    "not_decided",
    countStanding(tournament) < 2
      ? "Fewer than two buy-ins are left, so nobody has won. Enter more players, or cancel the tournament."
      : "More than one player is still in, or could come back in. Close entries, and bust the others.",
  );
}

export const reopenCommands = { reopen, finish };
