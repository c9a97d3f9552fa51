import { moneyFormatter } from "#domain/money/currency.ts";
import { findEntry } from "#domain/tournament/entries/field.ts";
import type { TournamentEvent } from "#domain/tournament/evolve.ts";
import type { Created } from "#domain/tournament/lifecycle/events.ts";
import { findTable } from "#domain/tournament/seating/tables.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { chipsSentences } from "./chips.ts";
import { clockSentences } from "./clock.ts";
import { correctionsSentences } from "./corrections.ts";
import { entriesSentences } from "./entries.ts";
import { floorSentences } from "./floor.ts";
import { formatSentences } from "./formats.ts";
import { lifecycleSentences } from "./lifecycle.ts";
import { moneySentences } from "./money.ts";
import { payoutsSentences } from "./payouts.ts";
import { seatingSentences } from "./seating.ts";
import type { Sentences, Words } from "./words.ts";

type AnyEvent = Created | TournamentEvent;

const sentences: Sentences<AnyEvent> = {
  ...lifecycleSentences,
  ...clockSentences,
  ...entriesSentences,
  ...seatingSentences,
  ...floorSentences,
  ...chipsSentences,
  ...payoutsSentences,
  ...correctionsSentences,
  ...moneySentences,
  ...formatSentences,
};

export const sentenceOf = (event: AnyEvent, say: Words): string =>
  (sentences[event.type] as (event: AnyEvent, say: Words) => string)(event, say);

/** Tells a tournament's events in the floor's words. Names are looked up now, never stored in the journal. */
export function narrator(
  tournament: Tournament,
  locale: string,
  nameOf: (playerId: string) => string,
  { isPreview = false } = {},
): (event: AnyEvent) => string {
  const table = (tableId: string): string => findTable(tournament, tableId).name;
  const say: Words = {
    table,
    name: (entryId) => nameOf(findEntry(tournament, entryId).playerId),
    seat: ({ tableId, number }) => `${table(tableId)}, seat ${number}`,
    drawnSeat: (seat) => (isPreview ? "a newly drawn seat" : say.seat(seat)),
    money: moneyFormatter(tournament.currency, locale),
    chips: (count) => count.toLocaleString(locale),
  };
  return (event) => sentenceOf(event, say);
}
