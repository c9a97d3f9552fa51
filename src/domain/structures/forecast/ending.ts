import { sumOf } from "../../lists.ts";

/** What the forecast needs to know of a level. */
export interface Row {
  levelType: "round" | "break";
  durationSeconds: number;
  bigBlind: number;
  ante: number;
  bbAnte: number;
  stud?: { completion: number } | null;
}

export type Stakes = Pick<Row, "bigBlind" | "ante" | "bbAnte">;

/** Stud has no blinds: its completion plays the big blind's part. */
export function stakesOf({ bigBlind, ante, bbAnte, stud }: Row): Stakes {
  return { bigBlind: bigBlind || (stud?.completion ?? 0), ante, bbAnte };
}

const ANTES_AN_ORBIT = 8;
const SHORT_LEVELS = { minutes: 20, bigBlinds: 20 };
/** 115 big blinds with a big blind ante. */
const LONG_LEVELS = { minutes: 60, bigBlinds: 69 };

/** The chips in play with which a tournament typically ends at these stakes and this pace. */
export function chipsEndedBy({ bigBlind, ante, bbAnte }: Stakes, levelSeconds: number): number {
  const sameOrbitWithoutAntes = bigBlind + (bbAnte + ante * ANTES_AN_ORBIT) / 1.5;
  const towardsLong =
    (levelSeconds / 60 - SHORT_LEVELS.minutes) / (LONG_LEVELS.minutes - SHORT_LEVELS.minutes);
  const deeper = (LONG_LEVELS.bigBlinds / SHORT_LEVELS.bigBlinds) ** Math.min(1, Math.max(0, towardsLong));
  return sameOrbitWithoutAntes * SHORT_LEVELS.bigBlinds * deeper;
}

/** How one tournament stood at its last hand. */
export interface Finish extends Stakes {
  chips: number;
  levelSeconds: number;
  entries: number;
  elapsedMs: number;
}

/** How a venue's nights end, beside the typical one. `bias` and `spread` are natural logarithms. */
export interface Learning {
  nights: number;
  /** Above zero, its nights end with more big blinds in play, so sooner. */
  bias: number;
  spread: number;
}

export const UNTAUGHT: Learning = { nights: 0, bias: 0, spread: Math.log(1.4) };

const DEFAULTS_COUNT_AS_NIGHTS = 3;
const MOST_NIGHTS = 30;

function biasOf(finish: Finish): number {
  return Math.log(finish.chips / chipsEndedBy(finish, finish.levelSeconds));
}

/** A trial run, a night typed in afterwards or a clock left running says nothing of how people play. */
function isEvidence(finish: Finish): boolean {
  return finish.entries >= 4 && finish.elapsedMs >= 30 * 60_000 && Math.abs(biasOf(finish)) <= Math.log(8);
}

/** Takes the finishes newest first. */
export function learnFrom(finishes: readonly Finish[]): Learning {
  const biases = finishes.filter(isEvidence).slice(0, MOST_NIGHTS).map(biasOf);
  if (biases.length === 0) return UNTAUGHT;
  const weight = biases.length + DEFAULTS_COUNT_AS_NIGHTS;
  const bias = sumOf(biases, (each) => each) / weight;
  const squares =
    DEFAULTS_COUNT_AS_NIGHTS * UNTAUGHT.spread ** 2 + sumOf(biases, (each) => (each - bias) ** 2);
  return { nights: biases.length, bias, spread: Math.max(Math.log(1.2), Math.sqrt(squares / weight)) };
}
