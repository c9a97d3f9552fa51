import type { Random } from "../../../random.ts";
import type { Settings } from "../../settings.ts";

export interface PlannedRound {
  players: number;
  /** Those who go on: one from each table, and the byes. */
  through: number;
  byes: number;
}

/** How a format that is played in rounds narrows its field. */
export interface RoundFormat {
  /** `isFirst` for the opening round. */
  plan: (players: number, settings: Settings, isFirst: boolean) => PlannedRound;
  /** `entryIds` come in the order of the matches that they won. */
  pair: (entryIds: readonly string[], round: PlannedRound, isFirst: boolean, random: Random) => string[][];
  seatsPerTable: (settings: Settings) => number;
}
