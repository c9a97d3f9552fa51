import type { SeatingEvent } from "#domain/tournament/seating/events.ts";
import { counted, listed, ordinal } from "#domain/words.ts";
import { moved, type Sentences } from "./words.ts";

export const seatingSentences: Sentences<SeatingEvent> = {
  tableOpened: ({ table }) => `Opened ${table.name}`,
  tableClosed: ({ tableId }, say) => `Closed ${say.table(tableId)}`,
  tableReplaced: ({ tableId, table }, say) =>
    `${say.table(tableId)} is no longer free, so play goes on at ${table.name}`,
  alternateSeated: ({ entryId, seat }, say) => `${say.name(entryId)} took ${say.seat(seat)}`,
  tableChanged: ({ name, seats, blockedSeats }) =>
    `${name} has ${seats} seats${blockedSeats.length > 0 ? `, with ${listed(blockedSeats.map(String))} blocked` : ""}`,
  buttonMoved: ({ tableId, button }, say) => `The button is at ${say.seat({ tableId, number: button })}`,
  alternateCalled: ({ entryId }, say) => `Called ${say.name(entryId)} for a seat`,
  alternateSkipped: ({ entryId }, say) => `${say.name(entryId)} went to the back of the queue`,
  skipUndone: ({ entryId }, say) => `Undo: ${say.name(entryId)} has their place in the queue back`,
  moved({ cause, moves, earlierDraws }, say) {
    const [first, second] = moves;
    const again = earlierDraws > 0 ? ` (${ordinal(earlierDraws + 1)} draw)` : "";
    const drew = `${counted(moves.length, "player")} drew new seats${again}`;
    if (cause === "redraw") return `Redraw: ${drew}`;
    if (cause === "tableBreak" && first) return `Broke ${say.table(first.from.tableId)}: ${drew}`;
    if (first && second) return `${say.name(first.entryId)} and ${say.name(second.entryId)} swapped seats`;
    return moved(moves, say, "moved to");
  },
  movesDone: () => "The players who moved have sat down",
  dismissed({ dismissal }, say) {
    if (dismissal.kind === "move")
      return `Left ${say.table(dismissal.tableId)} at ${counted(dismissal.entryIds.length, "player")}`;
    return dismissal.kind === "break"
      ? "Put off breaking a table"
      : `Passed over the redraw at ${dismissal.at} players`;
  },
  lockSet: ({ entryId, isLocked }, say) =>
    `${say.name(entryId)} ${isLocked ? "is locked to their seat" : "can be moved again"}`,
};
