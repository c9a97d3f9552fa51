import type { Money } from "../../money/money.ts";

/** The mystery bounty's envelopes: one for each holder, and together the whole fund. */
export interface Drum {
  /** The entries that were still in when envelopes began. */
  holders: readonly string[];
  /** Largest first. */
  sealed: readonly Money[];
  /** By the entry that it was drawn for. */
  opened: Readonly<Record<string, Money>>;
  wasStartedByHand: boolean;
}

export interface BountyState {
  drum: Drum | null;
}
