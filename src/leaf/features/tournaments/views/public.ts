import type { DeepReadonly } from "#contract/declare.ts";
import type { PublicTournament, ScheduleView } from "#contract/tournaments.ts";
import { averageStack } from "#domain/tournament/chips/ledger.ts";
import { readClock } from "#domain/tournament/clock/reading.ts";
import { countPlayers, countStanding } from "#domain/tournament/entries/census.ts";
import { alternates } from "#domain/tournament/entries/field.ts";
import { isRegistrationOpen, msUntilRegistrationCloses } from "#domain/tournament/entries/registration.ts";
import { rulesOf } from "#domain/tournament/formats/rules.ts";
import { formatSummary } from "#domain/tournament/formats/summary.ts";
import { statusOf } from "#domain/tournament/lifecycle/phase.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { publicClock } from "./clock.ts";
import { publicFloor } from "./floor.ts";
import { publicMoney } from "./money.ts";

// Anyone on the Wi-Fi can read these, so every field is picked by name.

export function publicView(
  tournament: Tournament,
  nowMs: number,
  publicNameOf: (playerId: string) => string | null,
): DeepReadonly<PublicTournament> {
  const { id, name, currency, timeZone, settings, chipsInPlay, outcome } = tournament;
  const closesInMs = msUntilRegistrationCloses(tournament, nowMs);
  const isOpen = isRegistrationOpen(tournament, nowMs);
  return {
    id,
    name,
    ...statusOf(tournament, nowMs),
    isCountsOnly: settings.isCountsOnly,
    format: formatSummary(tournament, nowMs),
    currency,
    timeZone,
    ...publicClock(tournament, nowMs),
    registration: {
      isOpen,
      closesAtElapsedMs:
        isOpen && closesInMs < Infinity ? readClock(tournament, nowMs).elapsedMs + closesInMs : null,
    },
    buyIn: { amount: settings.buyIn.amount, chips: settings.buyIn.chips },
    entries: countStanding(tournament),
    uniquePlayers: countPlayers(tournament),
    remaining: rulesOf(tournament).playersLeft(tournament),
    alternates: alternates(tournament).length,
    chipsInPlay,
    averageStack: averageStack(tournament),
    ...publicFloor(tournament, nowMs),
    ...publicMoney(tournament, nowMs),
    podium: (outcome?.results ?? [])
      .filter(({ place }) => place !== null)
      .slice(0, 10)
      .map(({ place, playerId, prize }) => ({ place: place ?? 0, name: publicNameOf(playerId), prize })),
  };
}

export function scheduleView({ settings }: Tournament): ScheduleView {
  return {
    gameType: settings.gameType,
    levels: settings.levels,
    denominations: settings.denominations.map(({ value, colorHex, label }) => ({ value, colorHex, label })),
  };
}
