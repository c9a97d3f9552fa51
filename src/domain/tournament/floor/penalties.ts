import type { Chips } from "../../money/money.ts";
import { refuse, refuseField, refuseMissing } from "../../refusal.ts";
import { takeChips } from "../chips/commands.ts";
import { requireNoDeal } from "../deals/guard.ts";
import { handEvents } from "../entries/bust.ts";
import { findEntry, findSeated } from "../entries/field.ts";
import type { TournamentEvent } from "../evolve.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import { findGame } from "../seating/tables.ts";
import type { Context, Tournament } from "../state.ts";
import type { Penalty, Removal } from "./state.ts";

const MAX_PENALTIES = 1000;
const MOST = { warning: 0, hands: 100, rounds: 20, minutes: 240, chips: Infinity };

/** Of players who are still in. A timed one runs until the floor lets them back, so nobody is forgotten. */
export function runningPenalties(tournament: Tournament): Penalty[] {
  return tournament.penalties.filter(
    ({ isServed, entryId }) => !isServed && findEntry(tournament, entryId).status === "active",
  );
}

export interface Penalize {
  entryId: string;
  kind: Penalty["kind"];
  amount?: number | undefined;
}

function penalize(
  tournament: Tournament,
  { entryId, kind, amount = 0 }: Penalize,
  context: Context,
): TournamentEvent[] {
  requirePlaying(tournament);
  const { seat } = findSeated(tournament, entryId);
  if (tournament.penalties.length >= MAX_PENALTIES)
    refuse("too_many_penalties", "A tournament holds at most 1,000 penalties.");
  if (kind !== "warning" && amount < 1) refuseField("amount", `Say how many ${kind}.`);
  if (amount > MOST[kind])
    refuseField("amount", kind === "warning" ? "A warning has no amount." : `Must be at most ${MOST[kind]}.`);
  const handsEach = { hands: 1, rounds: findGame(tournament, seat.tableId).players.size };
  return [
    {
      type: "penalized",
      actionId: context.actionId,
      entryId,
      kind,
      amount,
      hands: kind === "hands" || kind === "rounds" ? amount * handsEach[kind] : null,
      atMs: context.wallMs,
      endsAtMs: kind === "minutes" ? context.nowMs + amount * 60_000 : null,
    },
    ...takeChips(tournament, "penalty", kind === "chips" ? amount : 0, "amount", context),
  ];
}

function servePenalty(tournament: Tournament, { penaltyId }: { penaltyId: string }): TournamentEvent[] {
  requirePlaying(tournament);
  const { entryId, isServed } =
    tournament.penalties.find(({ actionId }) => actionId === penaltyId) ?? refuseMissing("penalty");
  if (isServed) refuse("penalty_served", "That penalty is already over.");
  return [{ type: "penaltyServed", penaltyId, entryId }];
}

export interface RemovePlayer {
  entryId: string;
  removal: Removal;
  /** What leaves play with them. */
  stack: Chips;
}

/** A bust with no eliminator, so their bounty stays for the winner. */
function removePlayer(
  tournament: Tournament,
  { entryId, removal, stack }: RemovePlayer,
  context: Context,
): TournamentEvent[] {
  // A deal has fixed what each place below it pays.
  if (removal === "forfeited") requireNoDeal(tournament);
  return [
    ...handEvents(tournament, { busts: [{ entryId }] }, context, removal),
    ...takeChips(tournament, "removedStack", stack, "stack", context),
  ];
}

export const penaltyCommands = { penalize, servePenalty, removePlayer };
