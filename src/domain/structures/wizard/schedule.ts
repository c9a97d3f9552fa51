import type { Row } from "../forecast/ending.ts";
import { levelSchema, type Level } from "../levels.ts";
import type { Rung } from "./ladder.ts";
import type { Wish } from "./request.ts";

export type Draft = Row & { smallBlind: number };

const LEVELS_BEFORE_ANTES = 3;
const SPARE_LEVELS = 2;

/** The count of levels that comes nearest to 100 minutes of play without passing two hours. */
export function levelsBetweenBreaks(levelMinutes: number): number {
  return Math.min(Math.round(100 / levelMinutes), Math.floor(120 / levelMinutes));
}

export function layOut(
  rungs: readonly Rung[],
  levelMinutes: number,
  { anteStyle, breakMinutes }: Wish,
): Draft[] {
  const between = levelsBetweenBreaks(levelMinutes);
  const rows: Draft[] = [];
  for (const [index, { smallBlind, bigBlind, ante }] of rungs.entries()) {
    if (index > 0 && index % between === 0)
      rows.push({
        levelType: "break",
        smallBlind: 0,
        bigBlind: 0,
        ante: 0,
        bbAnte: 0,
        durationSeconds: breakMinutes * 60,
      });
    const style = index < LEVELS_BEFORE_ANTES ? "none" : anteStyle;
    rows.push({
      levelType: "round",
      smallBlind,
      bigBlind,
      ante: style === "everyone" ? ante : 0,
      bbAnte: style === "bigBlind" ? bigBlind : 0,
      durationSeconds: levelMinutes * 60,
    });
  }
  return rows;
}

/** Stops once there are spare levels past the end and the big blind has reached a tenth of the chips. */
export function trim(rows: readonly Draft[], endMinutes: number, chips: number): Draft[] {
  let [startMinutes, spare] = [0, 0];
  const last = rows.findIndex(({ levelType, bigBlind, durationSeconds }) => {
    if (levelType === "round" && startMinutes >= endMinutes) spare += 1;
    startMinutes += durationSeconds / 60;
    return spare >= SPARE_LEVELS && bigBlind >= chips / 10;
  });
  return rows.slice(0, last < 0 ? undefined : last + 1);
}

/** Each break takes out the smallest chip, once every later amount can be paid in the next one up. */
export function withColourUps(rows: readonly Draft[], chipValues: readonly number[]): Level[] {
  const inPlay = [...chipValues];
  return rows.map((row, position) => {
    const [, next] = inPlay;
    const isDue =
      row.levelType === "break" &&
      next !== undefined &&
      rows
        .slice(position)
        .every((later) => [later.smallBlind, later.ante].every((amount) => amount % next === 0));
    return levelSchema.parse({ ...row, chipUpDenominationValue: isDue ? inPlay.shift() : null });
  });
}
