export const PENALTY_KINDS = ["warning", "hands", "rounds", "minutes", "chips"] as const;

/** `forfeited` is disqualified and placed last, so that everyone else moves up. */
export const REMOVALS = ["left", "disqualified", "forfeited"] as const;

export type Removal = (typeof REMOVALS)[number];

export interface Penalty {
  actionId: string;
  entryId: string;
  kind: (typeof PENALTY_KINDS)[number];
  amount: number;
  /** To sit out. A round is a hand for each player who was at the table. */
  hands: number | null;
  atMs: number;
  /** Steady time, so that a pause does not hold it. */
  endsAtMs: number | null;
  isServed: boolean;
}

export interface HandForHand {
  /** From 1. */
  hand: number;
  dealId: string;
  tablesDone: readonly string[];
  /** What a break cut short of the last deduction. It comes off the next level. */
  carriedMs: number;
}

export interface HeadCount {
  heads: number;
  /** How many Felt had at the table when they were counted. */
  expected: number;
  isNearBubble: boolean;
}

/** Advice that the floor waved away, with how things stood: it returns when they change. */
export type Dismissal =
  | { kind: "move"; tableId: string; entryIds: readonly string[] }
  | { kind: "break"; players: number; hands: number }
  | { kind: "redraw"; at: number };

export interface FloorState {
  dismissals: readonly Dismissal[];
  /** For each draw that was undone, the table that broke or "redraw": a second try must not pass unnoticed. */
  undoneDraws: readonly string[];
  skips: readonly { actionId: string; entryId: string; turn: number; calledAtMs: number | null }[];
  handForHand: HandForHand | null;
  /** By table. Null when no count has been asked for. */
  headCount: Readonly<Record<string, HeadCount>> | null;
  /** The room had been told that it is in the money when a count was put away, and is not told otherwise now. */
  isMoneyAnnounced: boolean;
  penalties: readonly Penalty[];
  /** Stacks that nobody has come to, the longest unclaimed first. A new day or round starts with none. */
  absences: readonly { entryId: string; sinceMs: number }[];
}

export const initialFloor: FloorState = {
  dismissals: [],
  undoneDraws: [],
  skips: [],
  handForHand: null,
  headCount: null,
  isMoneyAnnounced: false,
  penalties: [],
  absences: [],
};
