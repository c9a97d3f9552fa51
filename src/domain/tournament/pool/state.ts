import type { Transfer } from "../../money/ledger.ts";
import type { Money } from "../../money/money.ts";

export interface SideAward {
  actionId: string;
  name: string;
  entryId: string;
  amount: Money;
  /** For a bag given up. It comes out of the pool, and is undone with the close of its flight. */
  isForfeit?: boolean;
}

export interface PoolState {
  /** What has been posted into and out of the pool besides sales. */
  funding: readonly Transfer[];
  sideAwards: readonly SideAward[];
}
