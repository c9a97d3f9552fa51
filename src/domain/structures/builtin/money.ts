import type { Draft } from "../blocks.ts";
import type { Bracket } from "../payout-brackets.ts";

const bracket = (minEntries: number, maxEntries: number | null, percents: number[]): Bracket => ({
  minEntries,
  maxEntries,
  tiers: percents.map((percent, index) => ({ position: index + 1, percentageBasisPoints: percent * 100 })),
});

export const standardPayouts = {
  name: "Standard",
  brackets: [
    bracket(2, 4, [100]),
    bracket(5, 7, [65, 35]),
    bracket(8, 20, [50, 30, 20]),
    bracket(21, 30, [45, 26, 17, 12]),
    bracket(31, 40, [42, 24, 15, 11, 8]),
    bracket(41, null, [38, 23, 15, 10, 8, 6]),
  ],
} satisfies Draft<"payoutStructure">;

export const topFifteenPayouts: Draft<"payoutStructure"> = {
  name: "Top 15 %",
  percentOfField: { paidPercent: 15 },
  countEntries: true,
};

// None takes a rake: that is each venue's own decision.

export const standardBuyIn = {
  name: "Standard",
  buyIn: { amount: 2000, chips: 15_000 },
  lateRegistration: { untilLevel: 5 },
} satisfies Draft<"buyinConfig">;

export const turboBuyIn: Draft<"buyinConfig"> = {
  name: "Turbo",
  buyIn: { amount: 2000, chips: 10_000 },
  lateRegistration: { untilLevel: 4 },
};

export const deepStackBuyIn: Draft<"buyinConfig"> = {
  name: "Deep Stack",
  buyIn: { amount: 5000, chips: 25_000 },
  lateRegistration: { untilLevel: 4 },
};

export const wsopBuyIn: Draft<"buyinConfig"> = {
  name: "WSOP-style",
  buyIn: { amount: 10_000, chips: 50_000 },
  lateRegistration: { untilLevel: 6 },
  reentry: { max: 1 },
};
