import { Refusal } from "../refusal.ts";
import { bountyCommands, settleEnvelopes } from "./bounties/envelopes.ts";
import { settleBounties } from "./bounties/settle.ts";
import { pay } from "./cash/pay.ts";
import { chipsCommands } from "./chips/commands.ts";
import { clockCommands, overdueLevelChanges } from "./clock/commands.ts";
import { amendHand } from "./corrections/amend-hand.ts";
import { amendSale } from "./corrections/amend-sale.ts";
import { refund } from "./corrections/take-back.ts";
import { undo } from "./corrections/undo.ts";
import { strikeDeal } from "./deals/strike.ts";
import { bust } from "./entries/bust.ts";
import { enter } from "./entries/enter.ts";
import { registrationCommands } from "./entries/registration.ts";
import { evolve, type TournamentEvent } from "./evolve.ts";
import { headCountCommands } from "./floor/bubble.ts";
import { markAttendance } from "./floor/attendance.ts";
import { countChips } from "./floor/chip-counts.ts";
import { handForHandCommands, holdClock } from "./floor/hand-for-hand.ts";
import { penaltyCommands } from "./floor/penalties.ts";
import { afterCommand, beforeCommand, formatCommands } from "./formats/commands.ts";
import { settleTickets } from "./formats/satellite/tickets.ts";
import { lifecycleCommands } from "./lifecycle/commands.ts";
import { finishIfDecided } from "./lifecycle/finish.ts";
import { reopenCommands } from "./lifecycle/reopen.ts";
import { requireOwn } from "./lifecycle/stage.ts";
import { settlePrizes } from "./payouts/awards.ts";
import { publishPayouts, withdrawStalePayouts } from "./payouts/publish.ts";
import { settleFunding } from "./pool/funding.ts";
import { awardSidePrize } from "./pool/side-prizes.ts";
import { addOn } from "./sales/add-on.ts";
import { rebuy } from "./sales/rebuy.ts";
import { adviceCommands } from "./seating/advice.ts";
import { alternateCommands } from "./seating/alternates.ts";
import { breakTable } from "./seating/break-table.ts";
import { byHandCommands } from "./seating/by-hand.ts";
import { closeEmptyTables, tableCommands } from "./seating/commands.ts";
import { finishMoves } from "./seating/pending.ts";
import { redraw } from "./seating/redraw.ts";
import type { Context, Tournament } from "./state.ts";

const deciders = {
  ...lifecycleCommands,
  ...clockCommands,
  ...registrationCommands,
  ...tableCommands,
  ...adviceCommands,
  ...byHandCommands,
  ...alternateCommands,
  ...handForHandCommands,
  ...headCountCommands,
  ...penaltyCommands,
  ...chipsCommands,
  ...bountyCommands,
  ...reopenCommands,
  ...formatCommands,
  enter,
  rebuy,
  addOn,
  bust,
  breakTable,
  redraw,
  finishMoves,
  countChips,
  markAttendance,
  publishPayouts,
  awardSidePrize,
  strikeDeal,
  pay,
  undo,
  refund,
  amendSale,
  amendHand,
};

/** What follows from any command, in this order. Each compares what is with what should be. */
const consequences = [
  holdClock,
  afterCommand,
  closeEmptyTables,
  settleEnvelopes,
  settleBounties,
  settleFunding,
  withdrawStalePayouts,
  settlePrizes,
  settleTickets,
  finishIfDecided,
];

type Deciders = typeof deciders;
type FieldsOf<Decider> = Decider extends (
  tournament: Tournament,
  fields: infer Fields,
  context: Context,
) => unknown
  ? Fields
  : never;

export type Command = { [Type in keyof Deciders]: { type: Type } & FieldsOf<Deciders[Type]> }[keyof Deciders];

export const COMMAND_TYPES = Object.keys(deciders) as Command["type"][];

export type Decision = { events: TournamentEvent[]; tournament: Tournament } | { refusal: Refusal };

/** The events that a command comes to and the state after them, or the refusal. */
export function decide(before: Tournament, command: Command, context: Context): Decision {
  const decider = deciders[command.type] as (
    tournament: Tournament,
    command: Command,
    context: Context,
  ) => TournamentEvent[];
  const events: TournamentEvent[] = [];
  let tournament = before;
  const record = (more: TournamentEvent[]): void => {
    events.push(...more);
    tournament = more.reduce(evolve, tournament);
  };
  try {
    requireOwn(tournament);
    record(overdueLevelChanges(tournament, context.nowMs));
    record(holdClock(tournament, context));
    record(beforeCommand(tournament, command, context));
    record(decider(tournament, command, context));
    for (const consequence of consequences) record(consequence(tournament, context));
    return { events, tournament };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    throw error;
  }
}
