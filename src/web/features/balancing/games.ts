import type { EntryView } from "#contract/entries.ts";
import type { TableView } from "#contract/seating.ts";
import { groupBy, range } from "#domain/lists.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";

export interface Game extends TableView {
  /** In seat order. */
  players: EntryView[];
}

/** The tables that have players. */
export function gamesOf({ tables, entries }: OpenTournament): Game[] {
  const byTable = groupBy(entries.data ?? [], ({ seat }) => seat?.tableId);
  return (tables.data ?? []).flatMap((table) => {
    const players = byTable.get(table.id)?.sort((a, b) => (a.seat?.number ?? 0) - (b.seat?.number ?? 0));
    return players ? [{ ...table, players }] : [];
  });
}

export function freeSeatsAt({ seats, blockedSeats, players }: Game): number[] {
  return range(1, seats).filter(
    (number) => !blockedSeats.includes(number) && !players.some(({ seat }) => seat?.number === number),
  );
}
