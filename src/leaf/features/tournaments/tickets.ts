import { eq } from "drizzle-orm";
import type { TicketView } from "#contract/tickets.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { findEntry } from "#domain/tournament/entries/field.ts";
import type { TournamentEvent } from "#domain/tournament/evolve.ts";
import { limit, type Terms } from "#domain/tournament/sales/sell.ts";
import type { Sale, Tournament } from "#domain/tournament/state.ts";
import { fold } from "#domain/words.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Dependencies } from "./dependencies.ts";
import { tickets, tournaments } from "./tables.ts";

type Ticket = typeof tickets.$inferSelect;
type Books = Pick<Dependencies, "db" | "players">;

export function findTicket({ db }: Books, id: string): Ticket {
  return db.select().from(tickets).where(eq(tickets.id, id)).get() ?? refuseMissing("ticket");
}

export function ticketView({ db, players }: Books, ticket: Ticket): TicketView {
  const { id, playerId, value, target, status } = ticket;
  const event = (eventId: string): typeof tournaments.$inferSelect =>
    db.select().from(tournaments).where(eq(tournaments.id, eventId)).get() ?? refuseMissing("tournament");
  const { name, currency } = event(ticket.wonIn);
  return {
    ...{ id, value, currency, target, status },
    playerId: players.keptIdOf(playerId),
    name: players.nameOf(playerId),
    issuedAt: instant(ticket.issuedAtMs),
    wonIn: { id: ticket.wonIn, name },
    usedIn: ticket.usedIn === null ? null : { id: ticket.usedIn, name: event(ticket.usedIn).name },
  };
}

function requireUnused(books: Books, ticket: Ticket): void {
  const { name, usedIn } = ticketView(books, ticket);
  if (usedIn) refuse("ticket_used", `${name}'s ticket has already been used, for ${usedIn.name}.`);
}

const isFor = ({ target }: TicketView, { name }: Tournament): boolean =>
  target === "" || fold(target) === fold(name);

/** Whether the desk takes it with no override. */
export function isGoodFor(ticket: TicketView, tournament: Tournament): boolean {
  const { id, currency, settings } = tournament;
  const isPayable = ticket.currency.code === currency.code && ticket.value <= settings.buyIn.amount;
  return ticket.status === "open" && ticket.wonIn.id !== id && isPayable && isFor(ticket, tournament);
}

/** The ticket as a sale holds it, or the reason why this desk cannot take it. */
export function checkedTicket(
  books: Books,
  id: string,
  tournament: Tournament,
  playerId: string,
  terms: Terms,
): Sale["ticket"] {
  const ticket = findTicket(books, id);
  requireUnused(books, ticket);
  const view = ticketView(books, ticket);
  if (view.status === "cashed")
    refuse("ticket_cashed", "That ticket has been turned into cash. Take another payment.");
  if (view.status === "void")
    refuse("ticket_void", `That ticket was taken back by a correction in ${view.wonIn.name}.`);
  if (view.wonIn.id === tournament.id)
    refuse("ticket_won_here", "A ticket is no good in the satellite that gave it. Take another payment.");
  if (view.currency.code !== tournament.currency.code)
    refuse(
      "ticket_currency",
      `That ticket is in ${view.currency.code}, and this event is not. Take another payment.`,
    );
  if (view.playerId !== books.players.keptIdOf(playerId))
    limit(terms, "ticket_not_theirs", `That ticket is ${view.name}'s.`);
  if (!isFor(view, tournament)) limit(terms, "ticket_for_other_event", `That ticket is for ${view.target}.`);
  return { id, value: ticket.value };
}

/** A satellite cannot take back, or pay cash for, a ticket that has been used: that refuses the whole command. */
export function projectTickets(
  books: Books,
  after: Tournament,
  event: TournamentEvent,
  { atMs }: Change,
): void {
  const { db } = books;
  const mark = (id: string | undefined, status: Ticket["status"]): void => {
    if (id === undefined) return;
    const usedIn = status === "used" ? after.id : null;
    db.update(tickets).set({ status, usedIn }).where(eq(tickets.id, id)).run();
  };
  switch (event.type) {
    case "ticketIssued": {
      const { id, entryId, value, target } = event.ticket;
      const { playerId } = findEntry(after, entryId);
      db.insert(tickets)
        .values({ id, wonIn: after.id, playerId, value, target, issuedAtMs: atMs, status: "open" })
        .run();
      break;
    }
    case "ticketVoided":
    case "ticketCashed":
      requireUnused(books, findTicket(books, event.ticket.id));
      mark(event.ticket.id, event.type === "ticketVoided" ? "void" : "cashed");
      break;
    case "ticketRestored":
      mark(event.ticket.id, "open");
      break;
    case "entered":
      mark(event.sale.ticket?.id, "used");
      break;
    case "entryUndone":
    case "refunded":
      mark(event.sale.ticket?.id, "open");
      break;
    case "cancelled":
      for (const { ticket } of after.sales) mark(ticket?.id, "open");
      break;
    default:
  }
}
