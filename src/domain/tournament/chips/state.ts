import type { Chips } from "../../money/money.ts";

export const BONUS_KINDS = ["earlySignup", "punctuality"] as const;
export const ADJUSTMENT_CAUSES = ["race", "removedStack", "foundChips", "penalty", "correction"] as const;

/** These come with a draw or the close of a day, and cannot be asked for. */
export const RESTART_CAUSES = ["newRound", "bagged", "carriedForward"] as const;

export interface Bonus {
  kind: (typeof BONUS_KINDS)[number];
  chips: Chips;
}

export type AdjustmentCause = (typeof ADJUSTMENT_CAUSES)[number];
export type RestartCause = (typeof RESTART_CAUSES)[number];

/** Chips that came into play, or left it, other than by a sale. */
export interface ChipAdjustment {
  actionId: string;
  cause: AdjustmentCause | RestartCause;
  /** Below zero, chips left play. */
  chips: number;
  /** The value of the chip that was coloured up, where this is the race for it. */
  coloredUp: number | null;
}

export const bonusLabels: Record<Bonus["kind"], string> = {
  earlySignup: "Early sign-up bonus",
  punctuality: "Punctuality bonus",
};

export const causeLabels: Record<ChipAdjustment["cause"], string> = {
  race: "Chip race",
  removedStack: "Removed stack",
  foundChips: "Found chips",
  penalty: "Chip penalty",
  correction: "Correction",
  newRound: "Fresh stacks",
  bagged: "Bagged",
  carriedForward: "Carried forward",
};
