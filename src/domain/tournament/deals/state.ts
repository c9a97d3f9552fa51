import type { Chips, Money } from "../../money/money.ts";

export const DEAL_METHODS = ["icm", "chipChop", "even", "custom"] as const;

export interface DealShare {
  entryId: string;
  stack: Chips;
  amount: Money;
}

/** An agreement about money alone: places and points are still won at the table, unless it ends play. */
export interface Deal {
  actionId: string;
  method: (typeof DEAL_METHODS)[number];
  shares: readonly DealShare[];
  /** Held back for first place, second place and so on. */
  playFor: readonly Money[];
  /** Some players stayed out of it. Those in it pool whatever they go on to win, in the proportions of `shares`. */
  isPartial: boolean;
  /** Set when play ends here: the entries, best place first. */
  finishingOrder: readonly string[] | null;
  /** How things stood when it was struck. */
  playersLeft: number;
  handsPlayed: number;
}

export interface DealState {
  deal: Deal | null;
}
