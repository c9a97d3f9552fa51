import { sumOf } from "#domain/lists.ts";
import type { DayEvent } from "#domain/tournament/formats/flights/events.ts";
import type { RoundEvent } from "#domain/tournament/formats/rounds/events.ts";
import type { TicketEvent } from "#domain/tournament/formats/satellite/events.ts";
import { counted, ordinal } from "#domain/words.ts";
import type { Sentences } from "./words.ts";

/** Undoing a draw and making it again must not pass unnoticed. */
const again = (earlierDraws: number): string =>
  earlierDraws > 0 ? ` for the ${ordinal(earlierDraws + 1)} time` : "";

export const formatSentences: Sentences<RoundEvent | DayEvent | TicketEvent> = {
  roundDrawn({ number, matches, earlierDraws, layout }) {
    const byes = matches.length - layout.tables.length;
    const name = matches.length === 1 ? "the final" : `round ${number}`;
    return `Drew ${name}${again(earlierDraws)}: ${counted(layout.tables.length, "table")}${byes > 0 ? `, ${counted(byes, "bye")}` : ""}`;
  },
  roundUndone: ({ number, layout }) =>
    `Undo: round ${number} is not drawn${layout.stage === "registration" ? ", and play has not started" : ""}`,
  dayStopped: ({ label, lastHands }) =>
    `Stopped Day ${label}${lastHands === null ? "" : `, with ${lastHands} last hands`}`,
  stopUndone: ({ label }) => `Undo: Day ${label} plays on, and no bag is counted`,
  stopArmed: ({ label }) => `Day ${label} no longer plays past its last level`,
  bagCounted({ label, entryId, before, stack }, say) {
    const bag = `${say.name(entryId)}'s bag from Day ${label}`;
    if (stack === null) return `${bag} is not counted`;
    return before === null
      ? `${say.name(entryId)} bagged ${say.chips(stack)}`
      : `Correction: ${bag} holds ${say.chips(stack)}, not ${say.chips(before)}`;
  },
  dayClosed({ label, bags, close }, say) {
    const stacks = Object.values(bags);
    const gap = sumOf(stacks, (stack) => stack) - close.chipsInPlay;
    return [
      `Closed Day ${label}: ${counted(stacks.length, "bag")}`,
      ...(close.merges.length > 0 ? [`${close.merges.length} for players already through`] : []),
      ...(gap === 0 ? [] : [`${say.chips(Math.abs(gap))} chips ${gap > 0 ? "over" : "short"}`]),
    ].join(", ");
  },
  closeUndone: ({ label }) => `Undo: Day ${label} is bagging again`,
  flightOpened: ({ label }) => `Opened Day ${label}`,
  dayDrawn: ({ label, earlierDraws, layout, chipChange }, say) =>
    `Drew Day ${label}${again(earlierDraws)}: ${counted(layout.places.length, "player")} at ${counted(layout.tables.length, "table")}, with ${say.chips(chipChange)} chips`,
  dayUndone: ({ label }) => `Undo: Day ${label} has not begun`,
  ticketIssued: ({ ticket }, say) =>
    `${say.name(ticket.entryId)} gets a ticket worth ${say.money(ticket.value)}${ticket.target ? ` for ${ticket.target}` : ""}`,
  ticketVoided: ({ ticket }, say) => `${say.name(ticket.entryId)}'s ticket is void`,
  ticketCashed: ({ ticket }, say) =>
    `${say.name(ticket.entryId)} is owed ${say.money(ticket.value)} in place of their ticket`,
  ticketRestored: ({ ticket }, say) => `Undo: ${say.name(ticket.entryId)} has their ticket again`,
};
