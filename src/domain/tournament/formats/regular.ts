import type { Money } from "../../money/money.ts";
import { countActive } from "../entries/census.ts";
import type { Settings } from "../settings.ts";
import type { Hand, Tournament } from "../state.ts";

/** All that the engine asks of a format. No slice looks at a format's kind. */
export interface Rules {
  /** The desk gives no seat. */
  waitsForDraw: boolean;
  /** One run of the levels, down to one stack: the only kind of night that the forecast knows. */
  isOneSitting: boolean;
  isBalanced: (tournament: Tournament) => boolean;
  /** Everyone left is playing against everyone else, so there is a bubble and a final table. */
  isOneGame: (tournament: Tournament) => boolean;
  /** The field will grow although entries are closed. */
  hasFlightsLeft: (tournament: Tournament) => boolean;
  /** The row of the schedule at whose start the clock stops by itself. */
  haltsAt: (tournament: Tournament) => number | null;
  /** The count that the room is told. */
  playersLeft: (tournament: Tournament) => number;
  /** Play ends with this many left. */
  winners: (tournament: Tournament) => number;
  /** How many the bubble counts down to, of the places paid. */
  bubblePlaces: (tournament: Tournament, paid: number) => number;
  /** Reshapes the prizes that the payout structure gives, keeping their sum. */
  ladder: (tournament: Tournament, usual: readonly Money[]) => readonly Money[];
  /** The hands in the order that places those who went out on them, the worst first. */
  handsByMerit: (tournament: Tournament) => readonly Hand[];
  /** By entry, the best first: places that follow from how far a player got, and not from when they went out. */
  sharedPlaces: (tournament: Tournament) => ReadonlyMap<string, number>;
  /** How many reach the final table, where that is not its number of seats. */
  finalists: (tournament: Tournament) => number | null;
  /** The only table that a player may sit at, if there is one. */
  tableOf: (tournament: Tournament, entryId: string) => string | null;
  whyNoDeal: (tournament: Tournament) => string | null;
  /** Refuses settings that would rewrite what has been played. */
  requireUnlocked: (tournament: Tournament, after: Settings) => void;
}

export const regular: Rules = {
  waitsForDraw: false,
  isOneSitting: true,
  isBalanced: () => true,
  isOneGame: () => true,
  hasFlightsLeft: () => false,
  haltsAt: () => null,
  playersLeft: (tournament) => countActive(tournament),
  winners: () => 1,
  bubblePlaces: (_, paid) => paid,
  ladder: (_, usual) => usual,
  handsByMerit: ({ hands }) => hands,
  sharedPlaces: () => new Map(),
  finalists: () => null,
  tableOf: () => null,
  whyNoDeal: () => null,
  requireUnlocked: () => undefined,
};
