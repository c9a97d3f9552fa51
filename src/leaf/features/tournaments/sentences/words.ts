import type { Move, Seat } from "#domain/tournament/state.ts";

/** How a sentence names things. */
export interface Words {
  name: (entryId: string) => string;
  table: (tableId: string) => string;
  seat: (seat: Seat) => string;
  money: (amount: number) => string;
  chips: (count: number) => string;
  /** A seat that is drawn is not known until the action is really taken. */
  drawnSeat: (seat: Seat) => string;
}

/** The first few of a list, and a count of the rest. */
export function few<Item>(items: readonly Item[], say: (item: Item) => string): string {
  return items.slice(0, 3).map(say).join("; ") + (items.length > 3 ? `; and ${items.length - 3} more` : "");
}

export const moved = (moves: readonly Move[], say: Words, verb: string): string =>
  few(moves, ({ entryId, to }) => `${say.name(entryId)} ${verb} ${say.seat(to)}`);

export const chipsMoved = (change: number, say: Words): string =>
  `${say.chips(Math.abs(change))} ${change > 0 ? "more" : "less"} in play`;

export type Sentences<Event extends { type: string }> = {
  [Type in Event["type"]]: (event: Extract<Event, { type: Type }>, say: Words) => string;
};
