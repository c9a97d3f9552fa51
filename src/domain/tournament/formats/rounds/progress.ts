import { countPlayers, isIn } from "../../entries/census.ts";
import type { Tournament } from "../../state.ts";
import type { Match } from "../state.ts";
import { headsUp } from "./heads-up.ts";
import type { PlannedRound, RoundFormat } from "./plan.ts";
import { shootout } from "./shootout.ts";

export function roundFormatOf({ settings }: Tournament): RoundFormat | undefined {
  return settings.format.kind === "headsUp"
    ? headsUp
    : settings.format.kind === "shootout"
      ? shootout
      : undefined;
}

/** Every round down to the final, for the field as it stands. */
export function planRounds(tournament: Tournament): PlannedRound[] {
  const format = roundFormatOf(tournament);
  const plan: PlannedRound[] = [];
  let players = countPlayers(tournament);
  while (format && players > 1) {
    const round = format.plan(players, tournament.settings, plan.length === 0);
    plan.push(round);
    players = round.through;
  }
  return plan;
}

export function isFinalRound({ rounds }: Tournament): boolean {
  return rounds.at(-1)?.matches.length === 1;
}

/** The matches of the round in play, each with those who are still in it. */
export function matchesInPlay({ rounds, entries }: Tournament): (Match & { left: string[] })[] {
  const stillIn = new Set(entries.filter(isIn).map(({ id }) => id));
  return (rounds.at(-1)?.matches ?? []).map((match) => ({
    ...match,
    left: match.entryIds.filter((entryId) => stillIn.has(entryId)),
  }));
}

export function tablesPlaying(tournament: Tournament): number {
  return matchesInPlay(tournament).filter(({ left }) => left.length > 1).length;
}

/** Every table has its winner, and there is another round to play. */
export function isRoundOver(tournament: Tournament): boolean {
  return tournament.rounds.length > 0 && !isFinalRound(tournament) && tablesPlaying(tournament) === 0;
}
