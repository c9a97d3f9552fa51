import type { Currency } from "../money/currency.ts";
import { averageStack } from "../tournament/chips/ledger.ts";
import {
  countdownMs,
  levelAt,
  levelNumberAt,
  playPosition,
  type Timed,
} from "../tournament/clock/arithmetic.ts";
import { readClock } from "../tournament/clock/reading.ts";
import { countStanding } from "../tournament/entries/census.ts";
import { findEntry } from "../tournament/entries/field.ts";
import { bubbleOf } from "../tournament/floor/bubble.ts";
import { rulesOf } from "../tournament/formats/rules.ts";
import type { FormatKind } from "../tournament/formats/settings.ts";
import { statusOf } from "../tournament/lifecycle/phase.ts";
import { finishes } from "../tournament/payouts/finishes.ts";
import { payouts, prizePool } from "../tournament/payouts/pool.ts";
import { games } from "../tournament/seating/tables.ts";
import type { Tournament } from "../tournament/state.ts";
import type { Occurrence } from "./triggers.ts";

/** How things stood when a trigger came. People are ids, so that this may be stored. */
export interface Facts {
  format: FormatKind;
  currency: Currency;
  level: number;
  smallBlind: number;
  bigBlind: number;
  ante: number;
  nextSmallBlind: number;
  nextBigBlind: number;
  secondsLeft: number;
  playersLeft: number;
  entries: number;
  tables: number;
  placesPaid: number;
  prizePool: number;
  averageStack: number;
  isBreak: boolean;
  isLateRegistration: boolean;
  isInTheMoney: boolean;
  playerId: string | null;
  eliminatorIds: string[];
  place: number | null;
  prize: number | null;
  isReentry: boolean | null;
}

/** On a break, the level before it. */
function levelPosition(levels: readonly Timed[], position: number): number {
  const last = levels.findLastIndex(({ levelType }, row) => row <= position && levelType === "round");
  return last < 0 ? playPosition(levels, 0) : last;
}

export function factsOf(tournament: Tournament, occurrence: Occurrence, nowMs: number): Facts {
  const { settings, outcome } = tournament;
  const { levels } = settings;
  const { trigger, entryId, eliminatorEntryIds = [] } = occurrence;
  const clock = readClock(tournament, nowMs);
  const position = levelPosition(levels, occurrence.position ?? clock.position);
  const level = levelAt(levels, position);
  // An unscheduled break goes back to the level that it cut into.
  const next = levelAt(levels, clock.extraBreakMs > 0 ? position : playPosition(levels, position + 1));
  const { isOnBreak, isLateRegistration } = statusOf(tournament, nowMs);
  const isPlaced = trigger === "player.busted" || trigger === "tournament.ended";
  const places = isPlaced ? (outcome?.results ?? finishes(tournament, nowMs)) : [];
  const finish = places.find((each) => each.entryId === entryId);
  return {
    format: settings.format.kind,
    currency: tournament.currency,
    level: levelNumberAt(levels, position),
    smallBlind: level.smallBlind,
    bigBlind: level.bigBlind,
    ante: level.bbAnte || level.ante,
    nextSmallBlind: next.smallBlind,
    nextBigBlind: next.bigBlind,
    secondsLeft: occurrence.secondsLeft ?? Math.round(countdownMs(clock, levels) / 1000),
    playersLeft: rulesOf(tournament).playersLeft(tournament),
    entries: countStanding(tournament),
    tables: games(tournament).length,
    placesPaid: payouts(tournament).length,
    prizePool: prizePool(tournament),
    averageStack: averageStack(tournament),
    isBreak: isOnBreak,
    isLateRegistration,
    // The one who bursts the bubble leaves everyone else in the money.
    isInTheMoney: isPlaced ? (finish?.prize ?? 0) > 0 : bubbleOf(tournament, nowMs)?.stage === "inTheMoney",
    playerId: entryId === undefined ? null : findEntry(tournament, entryId).playerId,
    eliminatorIds: eliminatorEntryIds.map((id) => findEntry(tournament, id).playerId),
    place: finish?.place ?? null,
    prize: finish?.prize ?? null,
    isReentry: occurrence.isReentry ?? null,
  };
}
