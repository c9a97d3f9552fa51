import { reversed, tabOf, transfer, type Transfer } from "../../../money/ledger.ts";
import { refuse, refuseMissing } from "../../../refusal.ts";
import { isDecided } from "../../entries/registration.ts";
import type { Context, Tournament } from "../../state.ts";
import type { SeatTicket } from "../state.ts";
import type { TicketEvent } from "./events.ts";

/** A seat is a prize like any other, paid with a ticket in place of cash. */
const paidWith = ({ entryId, value }: SeatTicket): Transfer[] => transfer(tabOf(entryId), "tickets", value);

/** Once play is over, whoever has won a seat's worth holds a ticket. Records the difference from those issued. */
export function settleTickets(tournament: Tournament, { nowMs, newId }: Context): TicketEvent[] {
  const { stage, settings, entries, seatTickets } = tournament;
  if (stage === "completed" || settings.format.kind !== "satellite") return [];
  const { seatValue: value, target } = settings.format.satellite;
  const isOver = stage === "playing" && isDecided(tournament, nowMs);
  const due = new Set(isOver ? entries.filter(({ prize }) => prize >= value).map(({ id }) => id) : []);
  const events: TicketEvent[] = [];
  for (const ticket of seatTickets) {
    if (ticket.value === value && ticket.target === target && due.delete(ticket.entryId)) continue;
    events.push({
      type: "ticketVoided",
      ticket,
      transfers: ticket.cashedBy ? [] : reversed(paidWith(ticket)),
    });
  }
  for (const entryId of due) {
    const ticket = { id: newId(), entryId, value, target, cashedBy: null };
    events.push({ type: "ticketIssued", ticket, transfers: paidWith(ticket) });
  }
  return events;
}

/** For a second seat, or a target that was called off: the house then owes its value. It works after the finish. */
export function cashTicket(
  { seatTickets }: Tournament,
  { ticketId }: { ticketId: string },
  { actionId }: Context,
): TicketEvent[] {
  const ticket = seatTickets.find(({ id }) => id === ticketId) ?? refuseMissing("ticket");
  if (ticket.cashedBy)
    refuse("ticket_cashed", "That ticket has already been turned into cash.", { blockedBy: ticket.cashedBy });
  return [{ type: "ticketCashed", actionId, ticket, transfers: reversed(paidWith(ticket)) }];
}

/** Money already handed over for it becomes a debt. */
export function restoreTicket(ticket: SeatTicket, undoes: string, { actionId }: Context): TicketEvent[] {
  return [{ type: "ticketRestored", actionId, undoes, ticket, transfers: paidWith(ticket) }];
}
