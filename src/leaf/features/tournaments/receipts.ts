import { poolPartOf } from "#domain/structures/price.ts";
import type { Payment } from "#domain/tournament/cash/state.ts";
import { bonusLabels } from "#domain/tournament/chips/state.ts";
import { alternateNumberOf, findEntry } from "#domain/tournament/entries/field.ts";
import { leftToPay, stackOf } from "#domain/tournament/entries/sale.ts";
import type { TournamentEvent } from "#domain/tournament/evolve.ts";
import type { SeatTicket } from "#domain/tournament/formats/state.ts";
import { findTable } from "#domain/tournament/seating/tables.ts";
import type { Sale, Tournament } from "#domain/tournament/state.ts";
import { rakeLabel } from "#domain/words.ts";
import type { NewReceipt } from "../receipts/index.ts";

function receiptOf(tournament: Tournament, sale: Sale, isReversal: boolean, locale: string): NewReceipt {
  const { entryId, kind, price, bonuses, tender } = sale;
  const entry = findEntry(tournament, entryId);
  const { playerId, seat } = entry;
  const alternateNumber = isReversal ? null : alternateNumberOf(entry);
  const signed = (amount: number): number => (isReversal ? 0 - amount : amount);
  const lines: NewReceipt["lines"] = [
    { kind: "prizePool", label: "Prize pool", amount: poolPartOf(price) },
    { kind: "bounty", label: "Bounty", amount: price.bounty },
    ...price.rake.map(({ category, amount }) => ({
      kind: "rake" as const,
      label: rakeLabel(category),
      amount,
      category,
    })),
    { kind: "ticket", label: "Ticket", amount: 0 - (sale.ticket?.value ?? 0) },
  ];
  return {
    kind: isReversal ? "reversal" : kind,
    tournamentId: tournament.id,
    tournamentName: tournament.name,
    currency: tournament.currency,
    playerId,
    subjectId: sale.id,
    amount: signed(leftToPay(sale)),
    lines: [
      ...lines.filter(({ amount }) => amount !== 0).map((line) => ({ ...line, amount: signed(line.amount) })),
      ...bonuses.map((bonus) => ({
        kind: bonus.kind,
        label: `${bonusLabels[bonus.kind]}, ${bonus.chips.toLocaleString(locale)} chips`,
        amount: 0,
        chips: bonus.chips,
      })),
    ],
    tender,
    chips: signed(stackOf(sale)),
    bountyChips: signed(price.bounty > 0 ? (price.bountyChips ?? 1) : 0),
    seat:
      seat && !isReversal
        ? { tableName: findTable(tournament, seat.tableId).name, number: seat.number }
        : null,
    ...(alternateNumber !== null && { alternateNumber }),
  };
}

function paymentReceipt(
  tournament: Tournament,
  { actionId, entryId, amount, tender }: Payment,
  isReversal: boolean,
): NewReceipt {
  const { id: tournamentId, name: tournamentName, currency } = tournament;
  const kind = isReversal ? "reversal" : amount > 0 ? "payOut" : "collection";
  const { playerId } = findEntry(tournament, entryId);
  return {
    kind,
    tournamentId,
    tournamentName,
    currency,
    playerId,
    subjectId: `${actionId}:${entryId}`,
    amount: isReversal ? amount : -amount,
    lines: [],
    tender,
    chips: 0,
    bountyChips: 0,
    seat: null,
  };
}

/** No money crosses the desk: the slip is the player's proof of their seat. */
function ticketReceipt(
  tournament: Tournament,
  { id, entryId, value, target }: SeatTicket,
  isReversal: boolean,
): NewReceipt {
  const { id: tournamentId, name: tournamentName, currency } = tournament;
  const amount = isReversal ? 0 - value : value;
  return {
    ...{ kind: isReversal ? "reversal" : "ticket", tournamentId, tournamentName, currency },
    playerId: findEntry(tournament, entryId).playerId,
    subjectId: id,
    amount: 0,
    lines: [{ kind: "ticket", label: target ? `Ticket for ${target}` : "Ticket", amount }],
    ...{ tender: "owes", chips: 0, bountyChips: 0, seat: null },
  };
}

/** The receipts that an event calls for. */
export function receiptsFor(tournament: Tournament, event: TournamentEvent, locale: string): NewReceipt[] {
  const sold = (sale: Sale): NewReceipt => receiptOf(tournament, sale, false, locale);
  const reversal = (sale: Sale): NewReceipt => receiptOf(tournament, sale, true, locale);
  switch (event.type) {
    case "entered":
    case "rebought":
    case "addedOn":
      return [sold(event.sale)];
    case "entryUndone":
    case "topUpUndone":
      return [reversal(event.sale)];
    case "refunded":
      return [{ ...reversal(event.sale), kind: "refund", tender: event.tender }];
    case "saleAmended":
      return [reversal(event.before), sold(event.after)];
    case "cancelled":
      return tournament.sales.map(reversal);
    case "paid":
    case "paymentUndone":
      return [paymentReceipt(tournament, event.payment, event.type === "paymentUndone")];
    case "ticketIssued":
    case "ticketRestored":
      return [ticketReceipt(tournament, event.ticket, false)];
    case "ticketVoided":
    case "ticketCashed":
      return event.ticket.cashedBy ? [] : [ticketReceipt(tournament, event.ticket, true)];
    default:
      return [];
  }
}
