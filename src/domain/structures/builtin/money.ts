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

export const bountyBuyIn: Draft<"buyinConfig"> = {
  name: "Bounty",
  buyIn: { amount: 2500, bounty: 500, chips: 10_000 },
  bounty: { kind: "fixed" },
  lateRegistration: { untilLevel: 4 },
};

export const closedFieldBuyIn: Draft<"buyinConfig"> = {
  name: "No late entry",
  buyIn: { amount: 2000, chips: 10_000 },
  lateRegistration: { untilLevel: 0 },
};

export const flightBuyIn: Draft<"buyinConfig"> = {
  name: "Multi-Flight",
  buyIn: { amount: 10_000, chips: 30_000 },
  lateRegistration: { untilLevel: 8 },
  reentry: { max: 1 },
};

export const byRoundPayouts: Draft<"payoutStructure"> = {
  name: "By round",
  brackets: [
    bracket(2, 3, [100]),
    bracket(4, 7, [65, 35]),
    bracket(8, 23, [45, 25, 15, 15]),
    bracket(24, 63, [36, 20, 10, 10, 6, 6, 6, 6]),
    bracket(64, null, [28, 16, 8, 8, 5, 5, 5, 5, ...Array<number>(8).fill(2.5)]),
  ],
};
