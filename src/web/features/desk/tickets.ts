import type { TicketView } from "#contract/tickets.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";

/** The open tickets that this desk takes, the best to use first: one that names this event is good nowhere else. */
export async function ticketsGoodFor({ id }: OpenTournament): Promise<TicketView[]> {
  const tickets = await api.all("GET /tickets", { query: { goodFor: id } });
  return tickets.sort((a, b) => Number(b.target !== "") - Number(a.target !== "") || b.value - a.value);
}

/** "€150", "Ticket", or "Ticket + €50". */
export function priceWords(tournament: OpenTournament, amount: number, ticket?: TicketView): string {
  if (!ticket) return tournament.money(amount);
  return amount === ticket.value ? "Ticket" : `Ticket + ${tournament.money(amount - ticket.value)}`;
}
