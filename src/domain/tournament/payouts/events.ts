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
  awarded: ({ entries }, { awards }) => {
    const prizes = new Map(awards.map(({ entryId, after }) => [entryId, after]));
    return {
      entries: entries.map((entry) => {
        const prize = prizes.get(entry.id);
        return prize === undefined ? entry : { ...entry, prize };
      }),
    };
  },
};
