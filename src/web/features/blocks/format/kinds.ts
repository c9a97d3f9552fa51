import { headsUp } from "#domain/tournament/formats/rounds/heads-up.ts";
import { shootout } from "#domain/tournament/formats/rounds/shootout.ts";
import type { FormatKind } from "#domain/tournament/formats/settings.ts";
import type { Settings } from "#domain/tournament/settings.ts";
import { counted } from "#domain/words.ts";
import type { FormatValue } from "../values.ts";

const USUAL_SEATS = 9;

export const formatHints: Record<FormatKind, string> = {
  regular: "Tables are balanced and broken until one player is left.",
  sitAndGo: "It can start once every seat is sold, and then takes nobody else.",
  headsUp: "A drawn bracket, with byes where the field needs them. No rebuys or add-ons.",
  shootout: "Each table plays to one winner, and the winners meet. No rebuys or add-ons.",
  satellite: "The pool buys whole seats in another event. Play stops when everyone left has one.",
  multiFlight: "Flights share one pool, and those who bag their chips meet on Day 2.",
};

export const hasRounds = (kind: FormatKind): boolean => kind === "headsUp" || kind === "shootout";

/** One game down to one winner, which is all that can be counted without names, or forecast. */
export const isPlayedStraight = (kind: FormatKind): boolean => kind === "regular" || kind === "sitAndGo";

/** Sets what the new format needs, and takes back what only the old one did. */
export function changeKind(value: FormatValue, kind: FormatKind): void {
  const { format, seating } = value;
  if (format.kind === "headsUp") seating.seatsPerTable = USUAL_SEATS;
  if (format.kind === "sitAndGo") value.maxPlayers = null;
  if (kind === "headsUp") seating.seatsPerTable = 2;
  if (kind === "sitAndGo") value.maxPlayers = seating.seatsPerTable;
  if (!isPlayedStraight(kind)) value.isCountsOnly = false;
  format.kind = kind;
}

/** How a field of two or more narrows, in a format that has rounds. */
export function roundsInWords(value: Pick<FormatValue, "format" | "seating">, players: number): string {
  const isHeadsUp = value.format.kind === "headsUp";
  const { plan } = isHeadsUp ? headsUp : shootout;
  const { through, byes } = plan(players, value as Settings, true);
  let count = 1;
  for (let left = through; left > 1; count++) left = plan(left, value as Settings, false).through;
  const games = isHeadsUp ? counted(through - byes, "match", "matches") : counted(through - byes, "table");
  const first = byes > 0 ? `${games} and ${counted(byes, "bye")}` : games;
  return `${counted(players, "player")} take ${counted(count, "round")}. The first has ${first}.`;
}
