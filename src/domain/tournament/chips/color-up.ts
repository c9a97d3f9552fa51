import type { Denomination } from "../../structures/chip-set.ts";
import type { Level } from "../../structures/levels.ts";
import { commonDivisor } from "../../structures/stack-search.ts";
import { levelNumberAt } from "../clock/arithmetic.ts";
import { readClock } from "../clock/reading.ts";
import { isOver } from "../lifecycle/stage.ts";
import type { Tournament } from "../state.ts";
import type { ChipAdjustment } from "./state.ts";

/** Those that still hold: a new round or flight starts with every chip again. */
export function colorUps({ chipAdjustments, restarts }: Tournament): ChipAdjustment[] {
  const fresh = restarts.findLast(({ kind }) => kind === "round" || kind === "flight");
  return chipAdjustments.slice(fresh?.settled.chipAdjustments).filter(({ coloredUp }) => coloredUp !== null);
}

/** The chips that have not been coloured up, smallest first. */
export function denominationsInPlay(tournament: Tournament): Denomination[] {
  const gone = new Set(colorUps(tournament).map(({ coloredUp }) => coloredUp));
  return tournament.settings.denominations
    .filter(({ value }) => !gone.has(value))
    .sort((a, b) => a.value - b.value);
}

export interface ScheduledColorUp {
  value: number;
  /** Its row in the schedule, which the clock may have passed. */
  position: number;
}

/** The first colour-up in the schedule that the floor has not recorded. */
export function nextColorUp(tournament: Tournament, fromPosition = 0): ScheduledColorUp | null {
  const values = denominationsInPlay(tournament).map(({ value }) => value);
  if (isOver(tournament) || values.length < 2) return null;
  for (const [position, { chipUpDenominationValue: value }] of tournament.settings.levels.entries())
    if (position >= fromPosition && value !== null && values.includes(value)) return { value, position };
  return null;
}

/** The chip to take off the tables during this very level or break. */
export function colorUpDue(tournament: Tournament, nowMs: number): number | null {
  if (tournament.stage !== "playing") return null;
  const { position } = readClock(tournament, nowMs);
  const next = nextColorUp(tournament, position);
  return next?.position === position ? next.value : null;
}

function stakesOf({ levelType, smallBlind, bigBlind, ante, bbAnte, limits, stud }: Level): number[] {
  if (levelType === "break") return [];
  const others = [...Object.values(limits ?? {}), ...Object.values(stud ?? {})];
  return [smallBlind, bigBlind, ante, bbAnte, ...others].filter((stake) => stake > 0);
}

/** The dealer can make change, so any multiple of what the chips have in common will do. */
function isPayable(stake: number, values: number[]): boolean {
  return stake >= Math.min(...values) && stake % commonDivisor(values) === 0;
}

/** The last level, from now on, with a stake that cannot be paid without this chip. */
export function lastNeedOf(
  tournament: Tournament,
  value: number,
  nowMs: number,
): { level: number; stake: number } | null {
  const { levels } = tournament.settings;
  const all = denominationsInPlay(tournament).map((chip) => chip.value);
  const others = all.filter((each) => each !== value);
  const from = Math.min(
    readClock(tournament, nowMs).position,
    // Past the end of the schedule its last level repeats.
    levels.findLastIndex(({ levelType }) => levelType === "round"),
  );
  for (let position = levels.length - 1; position >= from; position--) {
    const stake = stakesOf(levels[position] as Level).find(
      (each) => isPayable(each, all) && !isPayable(each, others),
    );
    if (stake !== undefined) return { level: levelNumberAt(levels, position), stake };
  }
  return null;
}
