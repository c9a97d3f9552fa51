import { createVocabulary, variable } from "../formula/vocabulary.ts";
import { sumOf } from "../lists.ts";
import type { Preset } from "../points/presets.ts";

/** One player's season, in whole points and whole units of the currency. */
export interface SeasonScope {
  /** Of the nights that they played, oldest first. */
  points: readonly number[];
  places: readonly number[];
  nights: number;
  knockouts: number;
  cashes: number;
  finalTables: number;
  spent: number;
  won: number;
}

const of = variable<SeasonScope>;
const finishes = (name: string, place: number): ReturnType<typeof of> =>
  of(name, `How often they finished in place ${place}.`, ({ places }) =>
    sumOf(places, (each) => Number(each === place)),
  );

/** What a formula for a player's season total may name. */
export const totalVocabulary = createVocabulary<SeasonScope>([
  of("scores listPoints", "A list of their points on the nights that they played.", ({ points }) => points),
  of("places listRanks", "A list of their places.", ({ places }) => places),
  of("points totalPoints", "Their points added up.", ({ points }) => sumOf(points, Number)),
  of("played buyins", "The nights that they played.", ({ places }) => places.length),
  of("nights", "The nights of the season so far.", ({ nights }) => nights),
  of("knockouts numberOfHits nh hits", "The players whom they knocked out.", ({ knockouts }) => knockouts),
  finishes("wins firsts", 1),
  finishes("seconds", 2),
  finishes("thirds", 3),
  of("cashes", "How often they won a prize.", ({ cashes }) => cashes),
  of("finalTables", "How often they reached the final table.", ({ finalTables }) => finalTables),
  of("totalCost tc", "All that they paid.", ({ spent }) => spent),
  of("totalWinnings tw", "Their prizes and bounties.", ({ won }) => won),
  of("take profit", "What they won, less what they paid.", ({ won, spent }) => won - spent),
]);

export const TOTAL_PRESETS: readonly Preset[] = [
  {
    id: "average",
    name: "Average",
    description: "Points for each night played.",
    formula: "average(scores)",
  },
  {
    id: "drop-worst",
    name: "Drop the worst",
    description: "Every night but one, so that a night can be missed.",
    formula: "sum(top(max(nights - 1, 1), scores))",
  },
  {
    id: "best-and-attendance",
    name: "Best ten, and attendance",
    description: "The ten best nights, and five points for every night played.",
    formula: "sum(top(10, scores)) + 5 * played",
  },
];
