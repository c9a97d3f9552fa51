import type { RoomTableView } from "#contract/room.ts";
import { range, sumOf } from "#domain/lists.ts";
import { unusedName, type TablePlan } from "#domain/tournament/seating/tables.ts";

export const MOST_NEW_TABLES = 250;

/** What the director has set by hand. The rest follows the size of the field. */
export interface TableWishes {
  ids?: string[];
  newCount?: number;
}

export interface TableChoice {
  ids: string[];
  /** Beyond the room's: its first tables where it has none, else extra ones. */
  newCount: number;
  seats: number;
  plans: TablePlan[];
}

export function chooseTables(
  room: RoomTableView[],
  players: number,
  seatsPerTable: number,
  wishes: TableWishes,
): TableChoice {
  const seatsAt = (tables: RoomTableView[]): number =>
    sumOf(tables, ({ seats }) => Math.min(seats, seatsPerTable));
  const free = room.filter(({ heldBy }) => !heldBy);
  const chosen = free.filter(
    ({ id }, at) => wishes.ids?.includes(id) ?? seatsAt(free.slice(0, at)) < players,
  );
  // Nobody is sent to a table that may not exist, unless there is no other.
  const needed = free.length > 0 ? 0 : Math.min(MOST_NEW_TABLES, Math.ceil(players / seatsPerTable));
  const newCount = wishes.newCount ?? needed;
  const added: { name: string; seats: number }[] = [];
  for (const from of range(1, newCount))
    added.push({
      name: unusedName(room.length > 0 ? "Extra" : "Table", [...room, ...added], from),
      seats: seatsPerTable,
    });
  return {
    ids: chosen.map(({ id }) => id),
    newCount,
    seats: seatsAt(chosen) + newCount * seatsPerTable,
    plans: [...chosen.map(({ id }) => ({ roomTableId: id })), ...added],
  };
}
