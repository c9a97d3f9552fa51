import { attempt, failAt, type FormulaProblem } from "../formula/fault.ts";
import { parseFormula, type Node } from "../formula/parse.ts";
import { runFormula, type NamedValue, type Working, type World } from "../formula/run.ts";
import { hasPlayed, type NightRecord, type PlayerRecord } from "../history/record.ts";
import { sumOf } from "../lists.ts";
import { seededRandom } from "../random.ts";
import { fieldOf } from "./scope.ts";
import { MAX_POINTS, unitsOf } from "./units.ts";
import { pointsVocabulary } from "./vocabulary.ts";

/** For a whole night, so that a huge field with a huge formula cannot hold up the clocks. */
export const MAX_NIGHT_STEPS = 5_000_000;

export interface Scoring {
  /** Null where only purchases, prizes and knockouts give points. */
  formula: string | null;
  /** 2 for a night of double points. It leaves adjustments alone. */
  weight?: number;
  isMember?: (playerId: string) => boolean;
}

/** Points are in ten-thousandths. */
export interface Score {
  playerId: string;
  points: number;
  /** Before the weight. */
  parts: Record<"formula" | "knockouts" | "purchases" | "prizes" | "adjustment", number>;
  inputs: NamedValue[];
  assigned: NamedValue[];
}

/** `playerId` is the first player for whom it fails, or null if it cannot be read at all. */
export type Scored = { scores: Score[] } | { problem: FormulaProblem & { playerId: string | null } };

/** Draws that a text decides, so that working something out again gives the same answer. */
export function randomFor(key: string): World["random"] {
  let random: ReturnType<typeof seededRandom> | undefined;
  const seed = (): number =>
    Array.from(key).reduce((hash, each) => Math.imul(hash ^ each.charCodeAt(0), 16777619), 1);
  return () => (random ??= seededRandom(seed()))(2 ** 32) / 2 ** 32;
}

/** Runs a formula whose value is points. */
export function runForPoints(formula: Node, world: World): Working {
  const working = runFormula(formula, world);
  if (Math.abs(working.value) > MAX_POINTS)
    failAt(formula, `This gives more than ${MAX_POINTS.toLocaleString("en")} points.`);
  return working;
}

/** Everyone's points, or nobody's: a formula that fails for one player is no fair measure of the others. */
export function scoreNight(
  night: NightRecord,
  { formula, weight = 1, isMember = () => true }: Scoring,
): Scored {
  const field = fieldOf(night, isMember);
  let playerId: string | null = null;
  let steps = 0;

  function score(player: PlayerRecord, parsed: Node | null): Score {
    playerId = player.playerId;
    const random = randomFor(`${night.startedAt} ${player.place} ${player.purchases[0]?.at}`);
    const working =
      parsed && hasPlayed(player)
        ? runForPoints(parsed, pointsVocabulary.worldOf({ ...field, player }, random))
        : null;
    steps += working?.steps ?? 0;
    if (parsed && steps > MAX_NIGHT_STEPS)
      failAt(parsed, "This formula is too much work for a field of this size.");
    const earned = {
      formula: unitsOf(working?.value ?? 0),
      knockouts: Math.round(player.knockouts * night.pointsPerKnockout) + 0,
      purchases: sumOf(player.purchases, ({ points }) => points),
      prizes: player.prizePoints,
    };
    return {
      playerId,
      points: Math.round(sumOf(Object.values(earned), Number) * weight) + player.pointsAdjustment,
      parts: { ...earned, adjustment: player.pointsAdjustment },
      inputs: working?.inputs ?? [],
      assigned: working?.assigned ?? [],
    };
  }

  const outcome = attempt(() => {
    const parsed = formula?.trim() ? parseFormula(formula) : null;
    return night.players.map((player) => score(player, parsed));
  });
  return "problem" in outcome ? { problem: { ...outcome.problem, playerId } } : { scores: outcome.result };
}
