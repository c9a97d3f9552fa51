import { patchById } from "../../../lists.ts";
import type { Transfer } from "../../../money/ledger.ts";
import { noted, type Correction } from "../../corrections/correction.ts";
import type { Evolvers } from "../../state.ts";
import type { SeatTicket } from "../state.ts";

export type TicketEvent = { ticket: SeatTicket; transfers: readonly Transfer[] } & (
  | { type: "ticketIssued" }
  | { type: "ticketVoided" }
  | { type: "ticketCashed"; actionId: string }
  | ({ type: "ticketRestored" } & Correction)
);

export const ticketEvolvers: Evolvers<TicketEvent> = {
  ticketIssued: ({ seatTickets }, { ticket }) => ({ seatTickets: [...seatTickets, ticket] }),
  ticketVoided: ({ seatTickets }, { ticket }) => ({
    seatTickets: seatTickets.filter(({ id }) => id !== ticket.id),
  }),
  ticketCashed: ({ seatTickets }, { ticket, actionId }) => ({
    seatTickets: patchById(seatTickets, ticket.id, { cashedBy: actionId }),
  }),
  ticketRestored: (tournament, event) => ({
    ...noted(tournament, event),
    seatTickets: patchById(tournament.seatTickets, event.ticket.id, { cashedBy: null }),
  }),
};
