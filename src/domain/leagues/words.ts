import type { TieBreak } from "./rules.ts";

export const TIE_BREAK_NAMES: Record<TieBreak, string> = {
  wins: "Most wins",
  bestPlaces: "Best places, counting back",
  knockouts: "Most knockouts",
  played: "Most nights played",
  fewestPlayed: "Fewest nights played",
  bestNight: "Best single night",
  latestNight: "The latest night",
};
