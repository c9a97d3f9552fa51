import { moneyFormatter, type Currency } from "#domain/money/currency.ts";
import type { TournamentEvent } from "#domain/tournament/evolve.ts";
import type { Created } from "#domain/tournament/lifecycle/events.ts";
import type { Table, Tournament } from "#domain/tournament/state.ts";
import { sentenceOf } from "./narrator.ts";
import type { Words } from "./words.ts";

/** Tells events that a restore left behind. They are given in order, and cannot be replayed on today's state. */
export interface LostStory {
  name: () => string | null;
  tell: (type: string, payload: object) => string;
}

const paidBy = { cash: "cash", card: "card", owes: "owed" };

/** `restored` is the tournament as it is now, unless it was made after the backup. */
export function lostStory(
  restored: Tournament | null,
  { locale, ...venue }: { locale: string; currency: Currency },
  nameOf: (playerId: string) => string,
): LostStory {
  const playerIds = new Map(restored?.entries.map(({ id, playerId }) => [id, playerId]));
  const tableNames = new Map(restored?.tables.map(({ id, name }) => [id, name]));
  let name = restored?.name ?? null;
  const say: Words = {
    name(entryId) {
      const playerId = playerIds.get(entryId);
      return playerId === undefined ? "Someone" : nameOf(playerId);
    },
    table: (tableId) => tableNames.get(tableId) ?? "a table",
    seat: ({ tableId, number }) => `${say.table(tableId)}, seat ${number}`,
    drawnSeat: (seat) => say.seat(seat),
    money: moneyFormatter(restored?.currency ?? venue.currency, locale),
    chips: (count) => count.toLocaleString(locale),
  };

  function learn(event: Created | TournamentEvent): void {
    if (event.type === "created") [name, say.money] = [event.name, moneyFormatter(event.currency, locale)];
    if (event.type === "entered") playerIds.set(event.sale.entryId, event.playerId);
    const { table, tables = table ? [table] : [] } = event as { table?: Table; tables?: readonly Table[] };
    for (const each of tables) tableNames.set(each.id, each.name);
  }

  return {
    name: () => name,
    tell(type, payload) {
      const event = { type, ...payload } as Created | TournamentEvent;
      learn(event);
      const sentence = sentenceOf(event, say);
      // To sell it again, the desk must know how it was paid.
      const isSale = event.type === "entered" || event.type === "rebought" || event.type === "addedOn";
      return isSale ? `${sentence} (${paidBy[event.sale.tender]})` : sentence;
    },
  };
}
