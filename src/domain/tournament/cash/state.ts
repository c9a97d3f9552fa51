import type { Money } from "../../money/money.ts";

/** Money across the desk that is not a sale: a prize paid out, or a debt collected. */
export interface Payment {
  actionId: string;
  entryId: string;
  /** Above zero the player got it; below zero they paid it. */
  amount: Money;
  tender: "cash" | "card";
  drawerId: string | null;
}

export interface CashState {
  payments: readonly Payment[];
}

/** The cash drawers, as far as the rules need to know them. */
export interface Till {
  /** The one that this operator is working from, if any. */
  drawerId: string | null;
  isOpen: (drawerId: string) => boolean;
}
