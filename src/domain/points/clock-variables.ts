import type { Value } from "../formula/values.ts";
import { variable, type Variable } from "../formula/vocabulary.ts";
import type { NightRecord } from "../history/record.ts";
import { dateFormat } from "../intl-formats.ts";
import { range } from "../lists.ts";
import type { Level } from "../structures/levels.ts";
import type { Field } from "./scope.ts";

// The clock as play ended, so that scoring a night again gives the same points.

const of = variable<Field>;

const STATES = { notStarted: [0, "before"], unfinished: [2, "inprogress"], finished: [3, "after"] } as const;

const isRound = ({ levelType }: Level): boolean => levelType === "round";
const isBreak = ({ levelType }: Level): boolean => levelType === "break";
const anteOf = ({ ante, bbAnte, stud }: Level): number => ante || bbAnte || (stud?.ante ?? 0);
const gameOf = (level: Level, night: NightRecord): string => level.gameType || night.settings.gameType;
const played = ({ settings, clock }: NightRecord): Level[] => settings.levels.slice(0, clock.position + 1);
const toCome = ({ settings, clock }: NightRecord): Level[] => settings.levels.slice(clock.position + 1);
const rounds = ({ settings }: NightRecord): Level[] => settings.levels.filter(isRound);
const secondsOf = (instant: string | null | undefined): number =>
  Math.floor(Date.parse(instant ?? "") / 1000) || 0;
const endOf = ({ finishedAt, startedAt }: NightRecord): number => secondsOf(finishedAt ?? startedAt);

function gameTypeOf(level: Level, night: NightRecord): number {
  if (/pot.?limit|\bPL/i.test(gameOf(level, night))) return 1;
  return level.limits || level.stud ? 0 : 2;
}

function timeOfDay(night: NightRecord): number {
  const format = dateFormat("en-GB", { timeStyle: "medium", timeZone: night.timeZone });
  return Number(format.format(endOf(night) * 1000).replace(/\D/g, ""));
}

/** One variable for the level in play, and one for the level after it. */
function ofLevel(
  name: string,
  about: string,
  read: (level: Level, night: NightRecord) => Value | boolean,
): Variable<Field>[] {
  const next = `next${name.charAt(0).toUpperCase()}${name.slice(1)}`;
  return [name, next].map((each, ahead) =>
    of(each, `${about} of the ${ahead ? "level after the last" : "last level"} played.`, ({ night }) => {
      const { levels } = night.settings;
      const level = levels[Math.min(night.clock.position, levels.length - 1) + ahead];
      return level ? read(level, night) : 0;
    }),
  );
}

export const clockVariables = [
  of("level", "The levels and breaks that were reached.", ({ night }) => played(night).length),
  of("roundNum", "The last level played.", ({ night }) => played(night).filter(isRound).length),
  of("breakNum", "The breaks that were reached.", ({ night }) => played(night).filter(isBreak).length),
  of("hasMoreRounds", "1 if the schedule had levels left.", ({ night }) => toCome(night).some(isRound)),
  of("hasMoreBreaks", "1 if the schedule had breaks left.", ({ night }) => toCome(night).some(isBreak)),
  of(
    "firstAnteRound",
    "The first level with an ante, or 0.",
    ({ night }) => rounds(night).findIndex(anteOf) + 1,
  ),
  of("firstAnteAmount", "The first ante, or 0.", ({ night }) => rounds(night).map(anteOf).find(Boolean) ?? 0),
  ...ofLevel("isRound", "The kind (1 play, 0 a break)", isRound),
  ...ofLevel("isBreak", "The kind (1 a break, 0 play)", isBreak),
  ...ofLevel("levelDuration", "The minutes", ({ durationSeconds }) => durationSeconds / 60),
  ...ofLevel("smallBlind", "The small blind", ({ smallBlind }) => smallBlind),
  ...ofLevel("bigBlind", "The big blind", ({ bigBlind }) => bigBlind),
  ...ofLevel("ante", "The ante", anteOf),
  ...ofLevel("gameName", "The game", gameOf),
  ...ofLevel("gameType", "The betting (0 limit, 1 pot limit, 2 no limit)", gameTypeOf),
  ...ofLevel("chipUp", "The colour-up (1 or 0)", (level) => level.chipUpDenominationValue !== null),
  ...range(1, 8).flatMap((number) =>
    ofLevel(
      `limit${number}`,
      `Limit bet ${number}`,
      ({ limits }) => [limits?.smallBet, limits?.bigBet][number - 1] ?? 0,
    ),
  ),

  of("state", "3, since points are given once play is over.", ({ night }) => STATES[night.state][0]),
  of(
    "stateDesc",
    '"after", since points are given once play is over.',
    ({ night }) => STATES[night.state][1],
  ),
  of("secondsLeft", "What was left of the last level.", ({ night }) => night.clock.remainingSeconds),
  of("secondsElapsed", "How long the clock ran.", ({ night }) => night.clock.elapsedSeconds),
  of("clockPaused", "1, since points are given once play is over.", () => 1),
  of("time", "When play ended, in seconds since 1970.", ({ night }) => endOf(night)),
  of("lastPlayerBustOutTime", "When the last bust ended play, in seconds since 1970.", ({ night }) =>
    endOf(night),
  ),
  of("timeOfDay", "When play ended, as HHMMSS at the venue.", ({ night }) => timeOfDay(night)),
  ...["clockPausedSeconds", "lastPlayerMoveTime", "lastScreenChangeTime"].map((name) =>
    of(name, "0, since a night's record does not keep it.", () => 0),
  ),
];
