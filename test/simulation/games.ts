// The room as a floor would see it by walking round, with none of the engine's helpers.

export const isSameSeat = (a, b) => a?.tableId === b?.tableId && a?.number === b?.number;

/** Each open table, with `sitters` by seat number and the `free` seats that can be used. */
export function openTables({ tables, entries }) {
  const open = tables.filter(({ isOpen }) => isOpen).map((table) => ({ ...table, sitters: new Map() }));
  const byId = new Map(open.map((table) => [table.id, table]));
  for (const entry of entries) byId.get(entry.seat?.tableId)?.sitters.set(entry.seat.number, entry);
  return open.map((table) => ({
    ...table,
    count: table.sitters.size,
    locks: [...table.sitters.values()].filter(({ isLocked }) => isLocked).length,
    free: roundFrom(table, 0).filter(
      (seat) => !table.sitters.has(seat) && !table.blockedSeats.includes(seat),
    ),
  }));
}

export const gamesOf = (tournament) => openTables(tournament).filter(({ count }) => count > 0);
export const tableOf = (tournament, tableId) => openTables(tournament).find(({ id }) => id === tableId);
export const seatOf = ({ entries }, entryId) => entries.find(({ id }) => id === entryId)?.seat;
export const hasQueue = ({ entries }) => entries.some(({ status }) => status === "alternate");

/** Every seat, clockwise from the one after this. */
export function roundFrom({ seats }, seat) {
  return Array.from({ length: seats }, (_, step) => ((seat + step) % seats) + 1);
}

export const sittersFrom = (table, seat) => roundFrom(table, seat).filter((each) => table.sitters.has(each));

export function blindsByButton(table) {
  const button = table.button ?? 1;
  const [first = button, second = first] = sittersFrom(table, button);
  return table.count === 2 && second === button
    ? { small: button, big: first }
    : { small: first, big: second };
}

export const bigBlindAt = (table) => (table.blinds ?? blindsByButton(table)).big;

/** Mostly a table that is open; now and then one that is not, or none at all. */
export function someTableId({ dice, tournament }) {
  return dice.pick(dice.chance(90) ? gamesOf(tournament) : tournament.tables)?.id ?? "nowhere";
}

/** No table with a free seat is two or more behind one that was given a player. */
export function isDealtEvenly(tables, wasGivenTo) {
  const most = Math.max(...tables.filter(wasGivenTo).map(({ count }) => count));
  return tables.every(({ count, free }) => free.length === 0 || most - count < 2);
}
