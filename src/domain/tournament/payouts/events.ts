import { patchEach } from "../../lists.ts";
import type { Transfer } from "../../money/ledger.ts";
import type { Money } from "../../money/money.ts";
import type { Evolvers, Payout } from "../state.ts";

export interface Award {
  entryId: string;
  place: number | null;
  before: Money;
  after: Money;
}

export type PayoutEvent =
  | { type: "awarded"; awards: readonly Award[]; transfers: readonly Transfer[] }
  | { type: "payoutsPublished"; payouts: readonly Payout[] }
  | { type: "payoutsWithdrawn" };

export const payoutEvolvers: Evolvers<PayoutEvent> = {
  payoutsPublished: (_, { payouts }) => ({ publishedPayouts: payouts }),
  payoutsWithdrawn: () => ({ publishedPayouts: null }),
  awarded: ({ entries }, { awards }) => ({
    entries: patchEach(
      entries,
      awards.map(({ entryId, after }) => [entryId, { prize: after }]),
    ),
  }),
};
