import type { Draft } from "../blocks.ts";
import { pause } from "./blinds.ts";

type Structure = Draft<"blindStructure">;
type Stakes = (smallBet: number) => Partial<Structure["levels"][number]>;
type Game = [name: string, stakes: Stakes];

const limit: Stakes = (smallBet) => ({
  smallBlind: smallBet / 2,
  bigBlind: smallBet,
  limits: { smallBet, bigBet: smallBet * 2 },
});

const stud: Stakes = (smallBet) => ({
  limits: { smallBet, bigBet: smallBet * 2 },
  stud: { ante: smallBet / 4, bringIn: smallBet / 4, completion: smallBet },
});

/** Half the limit games' blinds, since a whole stack can go in on one hand. */
const bigBet: Stakes = (smallBet) => ({ smallBlind: smallBet / 4, bigBlind: smallBet / 2 });

const sessions: [smallBets: number[], chipUp?: number][] = [
  [[200, 300, 400, 600, 800], 25],
  [[1200, 1600, 2000, 2400, 3200], 100],
  [[4000, 6000, 8000, 10_000, 12_000], 500],
  [[16_000, 20_000, 24_000, 32_000, 40_000], 1000],
  [[60_000, 80_000, 100_000, 120_000, 160_000]],
];

function rotation(name: string, games: [Game, ...Game[]]): Structure {
  let played = 0;
  const levels = sessions.flatMap(([smallBets, chipUp]) => [
    ...smallBets.map((smallBet) => {
      const [gameType, stakes] = games[played++ % games.length] ?? games[0];
      return { gameType, ...stakes(smallBet), durationSeconds: 20 * 60 };
    }),
    ...(chipUp ? [pause(10, chipUp)] : []),
  ]);
  return { name, gameTypeDefault: name, levels };
}

const horse: [Game, ...Game[]] = [
  ["Limit Hold'em", limit],
  ["Omaha Hi-Lo", limit],
  ["Razz", stud],
  ["Seven-Card Stud", stud],
  ["Stud Hi-Lo", stud],
];

export const horseBlinds = rotation("HORSE", horse);

export const eightGameBlinds = rotation("8-Game", [
  ["2-7 Triple Draw", limit],
  ...horse,
  ["No-Limit Hold'em", bigBet],
  ["Pot-Limit Omaha", bigBet],
]);
