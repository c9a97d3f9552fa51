import type { FormatKind } from "#domain/tournament/formats/settings.ts";
import type { RoundsSummary } from "#domain/tournament/formats/views.ts";
import { counted, ordinal } from "#domain/words.ts";

export type Round = RoundsSummary["items"][number];

export const isFinal = ({ tables, byes }: Round): boolean => tables + byes === 1;

export function roundTitle(round: Round): string {
  return isFinal(round) ? "Final" : `Round ${round.number}`;
}

/** Within a sentence. */
export function roundName(round: Round): string {
  return isFinal(round) ? "the final" : `round ${round.number}`;
}

/** What a bracket calls the two rounds before its final. */
export function stageOf({ tables, byes }: Round): string | undefined {
  return { 2: "semi-finals", 4: "quarter-finals" }[tables + byes];
}

export function gamesText(kind: FormatKind, count: number): string {
  return kind === "headsUp" ? counted(count, "match", "matches") : counted(count, "table");
}

export function layoutText(kind: FormatKind, { tables, byes }: Round): string {
  return byes > 0 ? `${gamesText(kind, tables)} and ${counted(byes, "bye")}` : gamesText(kind, tables);
}

/** The places that those who go out in a round share. */
export function placesText({ place, players }: Round): string {
  return players > place ? `${ordinal(place)} to ${ordinal(players)}` : ordinal(place);
}
