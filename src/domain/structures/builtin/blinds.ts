import type { Draft } from "../blocks.ts";

type Structure = Draft<"blindStructure">;
type Level = Structure["levels"][number];

const blinds = (minutes: number, bigBlinds: number[]): Level[] =>
  bigBlinds.map((bigBlind) => ({ smallBlind: bigBlind / 2, bigBlind, durationSeconds: minutes * 60 }));

const withAntes = (minutes: number, bigBlinds: number[]): Level[] =>
  blinds(minutes, bigBlinds).map((level) => ({ ...level, bbAnte: level.bigBlind }));

export const pause = (minutes: number, chipUpDenominationValue: number | null = null): Level => ({
  levelType: "break",
  durationSeconds: minutes * 60,
  chipUpDenominationValue,
});

export const turboBlinds: Structure = {
  name: "Turbo",
  levels: [
    ...blinds(15, [50, 100, 150, 200]),
    // The 25s stay: 150/300 comes next.
    pause(10),
    ...blinds(15, [300, 400, 600, 800]),
    pause(10, 25),
    ...blinds(15, [1200, 1600, 2000, 3000, 4000]),
    pause(10, 100),
    ...blinds(15, [6000, 8000, 12_000, 16_000, 20_000]),
    pause(10, 500),
    ...blinds(15, [30_000, 40_000, 60_000, 100_000]),
  ],
};

export const standardBlinds: Structure = {
  name: "Standard",
  levels: [
    ...blinds(20, [50, 100, 150, 200, 300]),
    pause(10, 25),
    ...blinds(20, [400, 600, 800, 1000]),
    pause(10),
    ...blinds(20, [1200, 1600, 2000, 3000, 4000, 6000]),
    pause(10, 100),
    ...blinds(20, [8000, 12_000, 16_000, 20_000, 30_000]),
    pause(10, 500),
    ...blinds(20, [40_000, 60_000, 80_000, 100_000, 150_000]),
  ],
};

export const deepStackBlinds: Structure = {
  name: "Deep Stack",
  levels: [
    ...blinds(30, [100, 150, 200, 300]),
    pause(15, 25),
    ...withAntes(30, [400, 600, 800, 1200]),
    pause(15, 100),
    ...withAntes(30, [2000, 3000, 4000, 6000]),
    pause(15, 500),
    ...withAntes(30, [8000, 12_000, 16_000, 24_000]),
    pause(15, 1000),
    ...withAntes(30, [30_000, 40_000, 60_000, 80_000]),
    pause(15),
    ...withAntes(30, [100_000, 150_000, 200_000, 300_000]),
  ],
};

/** Two hours of play, then a break, with the chip that leaves in it. */
const wsopSessions: [bigBlinds: number[], chipUp?: number][] = [
  [[600, 800]],
  [[1000, 1200]],
  [[1600, 2000]],
  [[2400, 3000], 100],
  [[4000, 5000], 500],
  [[6000, 8000]],
  [[10_000, 12_000]],
  [[16_000, 20_000]],
  [[24_000, 30_000], 1000],
  [[40_000, 50_000]],
  [[60_000, 80_000]],
  [[100_000, 120_000]],
  [[160_000, 200_000], 5000],
  [[250_000, 300_000], 25_000],
  [[400_000, 600_000]],
];

export const wsopBlinds: Structure = {
  name: "WSOP-style",
  levels: [
    ...blinds(60, [200, 300]),
    pause(20),
    ...blinds(60, [400]),
    ...withAntes(60, [500]),
    pause(20, 25),
    ...wsopSessions.flatMap(([bigBlinds, chipUp]) => [...withAntes(60, bigBlinds), pause(20, chipUp)]),
    ...withAntes(60, [800_000, 1_000_000]),
  ],
};

export const regularBlinds: Structure = {
  name: "Regular",
  levels: [
    ...blinds(10, [50, 100, 150, 200]),
    pause(15),
    ...blinds(10, [300, 400, 600, 800, 1200, 1600]),
    pause(15, 25),
    ...blinds(10, [2000, 3000, 4000, 6000, 8000, 12_000]),
    pause(15, 100),
    ...blinds(10, [16_000, 20_000, 30_000, 40_000, 60_000, 100_000]),
  ],
};

export const hyperTurboBlinds: Structure = {
  name: "Hyper Turbo",
  levels: [
    ...blinds(5, [50, 100, 150, 200, 300, 400, 600, 800]),
    pause(5, 25),
    ...blinds(5, [1200, 1600, 2000, 3000, 4000, 6000, 8000, 12_000]),
    pause(5, 100),
    ...blinds(5, [16_000, 20_000, 30_000, 40_000, 60_000, 100_000]),
  ],
};

/** One match: two stacks of 10,000 are ten big blinds together by the tenth level. */
export const headsUpBlinds: Structure = {
  name: "Heads-Up",
  levels: [
    ...blinds(8, [100, 150, 200, 300, 400, 600, 800, 1200]),
    pause(5, 25),
    ...blinds(8, [1600, 2000, 3000, 4000]),
  ],
};

/** One table, down to its winner. */
export const singleTableBlinds: Structure = {
  name: "Single Table",
  levels: [
    ...blinds(12, [100, 150, 200, 300, 400, 600]),
    pause(5, 25),
    ...blinds(12, [800, 1200, 2000, 3000, 4000, 6000, 10_000, 16_000]),
  ],
};
