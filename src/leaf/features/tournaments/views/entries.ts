import type { DeepReadonly } from "#contract/declare.ts";
import type { EntryView } from "#contract/entries.ts";
import type { ReplyOf } from "#contract/index.ts";
import { placingEntryOf } from "#domain/tournament/entries/census.ts";
import { alternateNumberOf, findEntry, removalsOf } from "#domain/tournament/entries/field.ts";
import { leftToPay, stackOf } from "#domain/tournament/entries/sale.ts";
import { runningPenalties } from "#domain/tournament/floor/penalties.ts";
import { countsIn } from "#domain/tournament/formats/flights/days.ts";
import { countSales } from "#domain/tournament/sales/limits.ts";
import { findTable } from "#domain/tournament/seating/tables.ts";
import type { Entry, Sale, Tournament } from "#domain/tournament/state.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Players } from "../../players/index.ts";
import type { Executed } from "../engine.ts";

export interface EntryViews {
  /** Made once for a page of entries. */
  entryIn: (tournament: Tournament) => (entry: Entry) => EntryView;
  /** The reply to the sale just made. */
  sold: (change: Change, executed: Executed) => DeepReadonly<ReplyOf<"POST /tournaments/{id}/entries">>;
}

export function createEntryViews(players: Players): EntryViews {
  const entryIn: EntryViews["entryIn"] = (tournament) => {
    const penalized = new Set(runningPenalties(tournament).map(({ entryId }) => entryId));
    const absences = new Map(tournament.absences.map(({ entryId, sinceMs }) => [entryId, instant(sinceMs)]));
    const removals = removalsOf(tournament);
    const countOf = countsIn(tournament);
    return (entry) => {
      const { id, number, playerId, status, seat, isLocked, bounty, bountyWon, prize, tab } = entry;
      const latest = countOf(entry);
      return {
        ...{ id, number, status, seat, bounty, bountyWon, prize, tab },
        isPlacing: placingEntryOf(tournament, playerId) === entry,
        playerId: players.keptIdOf(playerId),
        name: players.nameOf(playerId),
        tableName: seat && findTable(tournament, seat.tableId).name,
        alternateNumber: alternateNumberOf(entry),
        isLocked,
        count: latest && { stack: latest.stack, at: instant(latest.atMs) },
        isServingPenalty: penalized.has(id),
        absentSince: seat && (absences.get(id) ?? null),
        removal: removals.get(id) ?? null,
        rebuys: countSales(tournament, id, "rebuy"),
        addOns: countSales(tournament, id, "addOn"),
      };
    };
  };

  return {
    entryIn,
    sold({ actionId }, { tournament, receiptNumbers: [receiptNumber = ""] }) {
      const sale = tournament.sales.at(-1) as Sale;
      return {
        ...entryIn(tournament)(findEntry(tournament, sale.entryId)),
        chips: stackOf(sale),
        bonuses: sale.bonuses,
        amount: leftToPay(sale),
        ticketValue: sale.ticket?.value ?? 0,
        tender: sale.tender,
        actionId,
        receiptNumber,
      };
    },
  };
}
